#pragma once

#include "paint/list.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace welkin::text {

/// Text with its escapes read.
struct Rich {
    struct Run {
        std::size_t begin; ///< In bytes. A run lasts until the next.
        paint::Color color;
        bool operator==(const Run&) const = default;
    };

    std::string text;
    /// What comes before the first run has the colour that the text is painted with.
    std::vector<Run> colors;
    /// For a tooltip's box.
    std::optional<paint::Color> background;
};

/// Reads colour and background escapes and drops all others, so translate first. The result is valid UTF-8.
Rich parse_escapes(std::string_view marked);
std::string strip_escapes(std::string_view marked);

/// The escape that starts text of this colour.
std::string color_escape(paint::Color color);

} // namespace welkin::text
