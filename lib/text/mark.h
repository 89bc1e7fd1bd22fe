#pragma once

#include <string>
#include <string_view>

namespace welkin::text {

inline constexpr char escape = '\x1b';

/// One escape: ESC and a letter, or `ESC(kind@first@second)`.
struct Mark {
    std::string_view whole;
    std::string_view kind;
    std::string_view first;
    std::string_view second;
};

/// Takes the escape that `text` starts with off it. One that never ends takes the rest.
Mark take_mark(std::string_view& text);
/// Takes what comes before `separator` off the text, and the separator too.
std::string_view take_until(std::string_view& text, char separator);
/// Takes what comes before the next escape.
std::string_view take_plain(std::string_view& text);
std::string_view trimmed(std::string_view text);
/// With `replacement` for each LF, CRLF and CR.
std::string with_line_breaks(std::string_view text, char replacement = '\n');

} // namespace welkin::text
