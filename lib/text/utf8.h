#pragma once

#include <string>
#include <string_view>

namespace welkin::text {

/// With U+FFFD in place of each bad sequence.
std::string valid_utf8(std::string_view bytes);
/// U+FFFD if there is no such character.
std::string to_utf8(char32_t character);
/// Reads the character of valid UTF-8 at `offset`, and steps past it.
char32_t next_character(std::string_view text, std::size_t& offset);

inline bool continues_character(char byte) {
    return (byte & 0xc0) == 0x80;
}

/// At most `bytes` of the text, cut between characters.
inline std::string_view cut(std::string_view text, std::size_t bytes) {
    while (bytes > 0 && bytes < text.size() && continues_character(text[bytes]))
        --bytes;
    return text.substr(0, bytes);
}

} // namespace welkin::text
