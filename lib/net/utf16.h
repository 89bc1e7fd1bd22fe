#pragma once

#include <string>
#include <string_view>

namespace welkin::net {

// Chat travels as big-endian UTF-16. What can't be converted is left out.
std::string utf8_from_utf16(std::string_view bytes);
std::string utf16_from_utf8(std::string_view text);

} // namespace welkin::net
