#include "text/escapes.h"

#include "media/color_string.h"
#include "text/mark.h"
#include "text/utf8.h"

#include <fmt/core.h>

namespace welkin::text {

Rich parse_escapes(std::string_view marked) {
    const std::string valid = valid_utf8(marked);
    Rich rich;
    for (std::string_view rest = valid; rich.text += take_plain(rest), !rest.empty();) {
        const Mark mark = take_mark(rest);
        const auto color = mark.kind == "c" || mark.kind == "b" ? media::parse_color_string(mark.first) : std::nullopt;
        if (!color)
            continue;
        if (mark.kind == "b")
            rich.background = color;
        else if (!rich.colors.empty() && rich.colors.back().begin == rich.text.size())
            rich.colors.back().color = *color;
        else
            rich.colors.push_back({rich.text.size(), *color});
    }
    return rich;
}

std::string strip_escapes(std::string_view marked) {
    return parse_escapes(marked).text;
}

std::string color_escape(paint::Color color) {
    return fmt::format("{}(c@#{:02x}{:02x}{:02x}{:02x})", escape, color.r, color.g, color.b, color.a);
}

} // namespace welkin::text
