#pragma once

#include "media/image.h"

#include <string>
#include <string_view>
#include <vector>

namespace welkin::media::texture {

inline constexpr int max_nesting = 32;

/// What stands between two `^`: a file name, a modifier, or steps in parentheses.
struct Step {
    std::string_view text;
    std::vector<Step> group;

    bool is_group() const { return text.starts_with('(') && text.ends_with(')'); }
};

/// The steps point into `expression`, and none is empty. A modifier's arguments stay text, as each modifier has its
/// own punctuation. Throws FormatError.
std::vector<Step> parse(std::string_view expression, int depth = 0);

/// Reads a modifier's arguments from left to right. Each call takes the text up to `end`, or all that is left.
class Arguments {
public:
    explicit Arguments(std::string_view text) : rest_(text) {}

    std::string_view text(char end = ':');
    /// As lenient as atoi, which mods rely on: "8.5" is 8 and "" is 0.
    int integer(char end = ':');
    int clamped(int low, int high);
    /// Two integers with `separator` between them.
    glm::ivec2 pair(char separator, char end = ':');
    /// Throws FormatError.
    Pixel color();
    /// Up to the next unescaped colon, with one level of escapes removed.
    std::string expression();

    std::string_view rest() const { return rest_; }
    bool at_end() const { return rest_.empty(); }

private:
    std::string_view rest_;
};

} // namespace welkin::media::texture
