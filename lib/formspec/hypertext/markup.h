#pragma once

#include "text/fonts.h"

#include <optional>
#include <string>
#include <vector>

namespace welkin::formspec::hypertext {

/// With more open tags than this, the oldest can no longer be closed.
inline constexpr std::size_t max_open_tags = 64;
/// Later pictures stay in their lines.
inline constexpr std::size_t max_floats = 256;
/// The `size` that stands for the player's own font size.
inline constexpr int normal_size = 16;

enum class Align : std::uint8_t { left, center, right, justify };
enum class Float : std::uint8_t { none, left, right };

struct Look {
    text::FontSpec font{.size = normal_size};
    paint::Color color = paint::white;
    paint::Color hover_color{255, 0, 0, 255};
    bool is_underlined = false;
    Align align = Align::left;
    std::optional<std::size_t> action; ///< An index into Document::actions.
};

/// What a line can't be broken within.
struct Piece {
    enum class Kind : std::uint8_t { word, space, image, item } kind;
    /// Or a picture's texture or item string.
    std::string text;
    Look look;
    Float side = Float::none;
    /// Of a picture. Zero where the markup doesn't say.
    glm::vec2 size{};

    bool is_picture() const { return kind == Kind::image || kind == Kind::item; }
};

struct Paragraph {
    Align align;
    std::vector<Piece> pieces;
};

struct Action {
    std::string name;
    std::optional<std::string> url;
};

struct Document {
    std::vector<Paragraph> paragraphs;
    std::vector<Action> actions;
    float margin = 3;
    float vertical_alignment = 0; ///< 0 for the top, 1 for the bottom.
    std::optional<paint::Color> background;
};

/// Reads Luanti's markup language. Whatever is no valid tag is text.
Document read_markup(std::string_view markup, paint::Color color = paint::white);

} // namespace welkin::formspec::hypertext
