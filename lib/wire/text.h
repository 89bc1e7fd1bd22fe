#pragma once

#include <string_view>

namespace welkin::wire {

inline std::string_view without_byte_order_mark(std::string_view text) {
    return text.substr(text.starts_with("\xef\xbb\xbf") ? 3 : 0);
}

} // namespace welkin::wire
