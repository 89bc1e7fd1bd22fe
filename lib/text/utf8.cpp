#include "text/utf8.h"

#include <utf8cpp/utf8/unchecked.h>

namespace welkin::text {

std::string valid_utf8(std::string_view bytes) {
    if (utf8::is_valid(bytes.begin(), bytes.end()))
        return std::string(bytes);
    std::string text;
    utf8::unchecked::replace_invalid(bytes.begin(), bytes.end(), std::back_inserter(text));
    return text;
}

std::string to_utf8(char32_t character) {
    std::string text;
    utf8::unchecked::append(std::min<char32_t>(character, 0x110000), std::back_inserter(text));
    return valid_utf8(text);
}

char32_t next_character(std::string_view text, std::size_t& offset) {
    auto at = text.begin() + offset;
    const char32_t character = utf8::unchecked::next(at);
    offset = at - text.begin();
    return character;
}

} // namespace welkin::text
