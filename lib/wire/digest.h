#pragma once

#include <string>
#include <string_view>

namespace welkin::wire {

// Digests are raw bytes.
std::string sha1(std::string_view bytes);
std::string sha256(std::string_view bytes);

std::string encode_base64(std::string_view bytes);
/// Padding is optional, as Luanti leaves it out. Throws FormatError.
std::string decode_base64(std::string_view text);

} // namespace welkin::wire
