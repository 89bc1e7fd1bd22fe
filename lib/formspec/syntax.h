#pragma once

#include "paint/list.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace welkin::formspec {

/// Splits where the separator has no backslash before it. The parts keep their backslashes. Never empty.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string unescape(std::string_view text);
/// The opposite of unescape.
std::string escape(std::string_view text);
std::string_view trim(std::string_view text);

/// No length in a form, in any unit, is greater.
inline constexpr float max_number = 1e6F;

// As lenient as forms expect: they read the number that the text starts with, or else give 0.
float to_float(std::string_view text);
int to_int(std::string_view text);
/// `true`, `yes`, `y` or a number other than 0.
bool is_yes(std::string_view text);
/// Reads `x,y`. Throws wire::FormatError.
glm::vec2 to_pair(std::string_view text);
/// Reads `x`, `x,y` or `x,y,x2,y2`, as for the middle of a nine-slice picture. A negative `max` counts from the far
/// edge.
std::optional<paint::Rect> to_insets(std::string_view text);

/// One `type[argument;argument]`. It points into the form's text.
struct Tag {
    std::string_view type;
    std::string_view body;
    std::vector<std::string_view> arguments;

    std::size_t size() const { return arguments.size(); }
    /// Still escaped. Empty past the last.
    std::string_view operator[](std::size_t index) const { return index < size() ? arguments[index] : ""; }
    std::string text(std::size_t index) const { return unescape((*this)[index]); }
};

/// At most `limit` tags. Text that is in none is passed over.
std::vector<Tag> read_tags(std::string_view text, std::size_t limit);

} // namespace welkin::formspec
