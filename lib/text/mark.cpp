#include "text/mark.h"

#include "text/utf8.h"

#include <algorithm>

namespace welkin::text {

Mark take_mark(std::string_view& text) {
    const bool is_long = text.size() > 1 && text[1] == '(';
    std::size_t end = 2;
    while (end < text.size() && (is_long ? text[end] != ')' : continues_character(text[end])))
        end += text[end] == '\\' ? 2 : 1;
    std::string_view body = is_long ? text.substr(2, end - 2) : text.substr(1, end - 1);

    Mark mark{text.substr(0, end + is_long)};
    text.remove_prefix(mark.whole.size());
    for (std::string_view* part : {&mark.kind, &mark.first, &mark.second})
        *part = take_until(body, '@');
    return mark;
}

std::string_view take_until(std::string_view& text, char separator) {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

std::string_view take_plain(std::string_view& text) {
    const std::string_view plain = text.substr(0, text.find(escape));
    text.remove_prefix(plain.size());
    return plain;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string with_line_breaks(std::string_view text, char replacement) {
    std::string result;
    result.reserve(text.size());
    for (std::size_t at = 0; at < text.size(); ++at)
        if (!text.substr(at).starts_with("\r\n"))
            result += text[at] == '\n' || text[at] == '\r' ? replacement : text[at];
    return result;
}

} // namespace welkin::text
