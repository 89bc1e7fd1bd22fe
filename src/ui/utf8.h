#pragma once

#include <string_view>

namespace welkin::ui {

inline bool continues_character(char byte) {
    return (byte & 0xc0) == 0x80;
}

/// At most `bytes` of the text, cut between characters.
inline std::string_view cut(std::string_view text, std::size_t bytes) {
    while (bytes > 0 && bytes < text.size() && continues_character(text[bytes]))
        --bytes;
    return text.substr(0, bytes);
}

} // namespace welkin::ui
