#pragma once

#include "formspec/host.h"
#include "formspec/syntax.h"
#include "text/font.h"

namespace welkin::formspec::table {

inline constexpr std::size_t max_columns = 256;

struct Column {
    enum class Kind : std::uint8_t { text, image, color, indent, tree } kind = Kind::text;
    /// 0 for the left, 1 for the right. Nothing for `inline`, where each cell is as wide as its content.
    std::optional<float> alignment = 0.0F;
    // In ems.
    float padding = 0.5F;
    float width = 0;
    /// How many columns a colour applies to.
    int span = max_columns;
    std::string tooltip;
    std::map<int, std::string> images;
};

/// From a `tablecolumns[]`. Throws wire::FormatError.
std::vector<Column> read_columns(const Tag& tag);

/// Its places are in pixels from the start of the row.
struct Cell {
    // What it takes up.
    float left = 0;
    float right = 0;
    /// Of its content.
    float x = 0;
    std::string text;
    std::optional<paint::Color> color;
    paint::Picture picture;
    glm::vec2 picture_size{};
};

struct Cells {
    std::shared_ptr<const std::vector<Column>> columns;
    /// Row by row, with one for every column.
    std::vector<Cell> all;
    /// Of each row, in its tree.
    std::vector<int> depths;

    std::span<Cell> row(int index) { return std::span(all).subspan(index * columns->size(), columns->size()); }
};

inline float row_height(const text::Font& font) {
    return font.line_height() + 4;
}

/// `contents` are plain text, and fill a whole number of rows.
Cells lay_out(std::shared_ptr<const std::vector<Column>> columns, std::vector<std::string> contents,
              const text::Font& font, Host& host);
/// Each may start with a colour, as `#rrggbb`, or with `##` to keep it from being one.
Cells lay_out_text_list(std::vector<std::string> items);

} // namespace welkin::formspec::table
