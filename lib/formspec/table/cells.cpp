#include "formspec/table/cells.h"

#include "formspec/grid.h"
#include "media/color_string.h"
#include "wire/format_error.h"

#include <fmt/core.h>

#include <cmath>
#include <utility>

namespace welkin::formspec::table {
namespace {

using Kind = Column::Kind;

/// Of a font of 16 pixels. Images grow with larger ones.
constexpr float usual_line_height = 19;

void set_option(Column& column, std::string_view option) {
    const std::string_view name = option.substr(0, option.find('='));
    const std::string_view value = option.substr(std::min(name.size() + 1, option.size()));
    if (name == "padding")
        column.padding = to_float(value);
    else if (name == "width")
        column.width = to_float(value);
    else if (name == "tooltip")
        column.tooltip = value;
    else if (name == "span")
        column.span = std::clamp<int>(to_int(value), 0, max_columns);
    else if (name == "align" && value == "inline")
        column.alignment.reset();
    else if (name == "align")
        column.alignment = value == "center" ? 0.5F : value == "right" ? 1 : 0;
    else if (!name.empty() && name.find_first_not_of("0123456789") == std::string_view::npos)
        column.images.emplace(to_int(name), value);
}

Column read_column(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ',');
    Column column;
    if (parts[0] == "image")
        column.kind = Kind::image;
    else if (parts[0] == "color")
        column.kind = Kind::color;
    else if (parts[0] == "indent")
        column = {.kind = Kind::indent, .padding = 0, .width = 1.5F};
    else if (parts[0] == "tree")
        column = {.kind = Kind::tree, .width = 1.5F};
    for (const std::string_view option : std::span(parts).subspan(1))
        set_option(column, unescape(option));
    return column;
}

/// Lays out one column after another.
class Setter {
public:
    Setter(Cells& cells, const text::Font& font, Host& host)
        : cells_(cells), font_(font), em_(font.width("M")), host_(host), ends_(cells.depths.size()) {}

    void set(std::size_t index) {
        const Column& column = (*cells_.columns)[index];
        std::map<int, paint::Picture> pictures;
        float widest = 0;
        for (int row = 0; row < std::ssize(ends_); ++row) {
            Cell& cell = cells_.row(row)[index];
            if (column.kind == Kind::color) {
                paint_row(row, index, column.span);
                continue;
            }
            cell.x = cell.left = ends_[row] + pixels(column.padding);
            if (column.kind == Kind::text) {
                cell.right = cell.left + std::max(width_of(cell.text), pixels(column.width));
            } else if (column.kind == Kind::image) {
                choose_picture(cell, column, pictures);
                cell.right = cell.left + std::max(cell.picture_size.x, pixels(column.width));
            } else {
                const int depth = std::max(to_int(std::exchange(cell.text, {})), 0);
                cell.x += whole(static_cast<float>(depth) * pixels(column.width));
                cell.right = cell.x + (column.kind == Kind::tree ? font_.width("+") : 0);
                cells_.depths[row] = column.kind == Kind::tree ? depth : cells_.depths[row];
            }
            ends_[row] = cell.right;
            widest = std::max(widest, cell.right);
        }
        if (column.alignment && (column.kind == Kind::text || column.kind == Kind::image))
            for (int row = 0; row < std::ssize(ends_); ++row) {
                Cell& cell = cells_.row(row)[index];
                cell.x += whole((widest - cell.right) * *column.alignment);
                ends_[row] = cell.right = widest;
            }
    }

private:
    float pixels(float ems) const { return whole(std::round(ems * em_)); }

    float width_of(std::string_view text) const {
        float widest = 0;
        for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
            end = text.find('\n', start);
            widest = std::max(widest, font_.width(text.substr(start, end - start)));
        }
        return widest;
    }

    void paint_row(int row, std::size_t index, std::size_t span) {
        const std::span<Cell> cells = cells_.row(row).subspan(index);
        if (const auto color = media::parse_color_string(std::exchange(cells[0].text, {})))
            for (Cell& cell : cells.first(std::min(span + 1, cells.size())))
                cell.color = color;
    }

    void choose_picture(Cell& cell, const Column& column, std::map<int, paint::Picture>& pictures) const {
        const auto texture = column.images.find(to_int(std::exchange(cell.text, {})));
        if (texture == column.images.end() || texture->second.empty())
            return;
        const auto [kept, is_new] = pictures.try_emplace(texture->first);
        if (is_new)
            kept->second = host_.picture_now(texture->second);
        cell.picture = kept->second;
        if (!cell.picture || cell.picture->pixels.empty())
            return;
        const glm::vec2 natural(cell.picture->size);
        const float scale =
            std::min(std::max(font_.line_height() / usual_line_height, 1.0F), row_height(font_) / natural.y);
        // Pixel art is enlarged only by whole factors.
        cell.picture_size = whole(natural * (scale > 1 ? std::floor(scale) : scale));
    }

    Cells& cells_;
    const text::Font& font_;
    float em_;
    Host& host_;
    std::vector<float> ends_; ///< Of each row, so far.
};

Cells holding(std::shared_ptr<const std::vector<Column>> columns, std::vector<std::string> contents) {
    Cells cells{std::move(columns), std::vector<Cell>(contents.size())};
    cells.depths.resize(contents.size() / cells.columns->size());
    for (std::size_t index = 0; index < contents.size(); ++index)
        cells.all[index].text = std::move(contents[index]);
    return cells;
}

} // namespace

std::vector<Column> read_columns(const Tag& tag) {
    if (tag.size() > max_columns)
        throw wire::FormatError(fmt::format("it has more than {} columns", max_columns));
    std::vector<Column> columns(tag.size());
    std::ranges::transform(tag.arguments, columns.begin(), read_column);
    return columns;
}

Cells lay_out(std::shared_ptr<const std::vector<Column>> columns, std::vector<std::string> contents,
              const text::Font& font, Host& host) {
    Cells cells = holding(std::move(columns), std::move(contents));
    Setter setter(cells, font, host);
    for (std::size_t index = 0; index < cells.columns->size(); ++index)
        setter.set(index);
    return cells;
}

Cells lay_out_text_list(std::vector<std::string> items) {
    constexpr float margin = 6;
    constexpr std::size_t color_length = 7;
    Cells cells = holding(std::make_shared<const std::vector<Column>>(1), std::move(items));
    for (Cell& cell : cells.all) {
        cell.x = margin;
        cell.right = max_number;
        if (cell.text.starts_with('#') && cell.text.size() >= color_length)
            cell.color = media::parse_color_string(cell.text.substr(0, color_length));
        cell.text.erase(0, cell.color ? color_length : cell.text.starts_with("##") ? 2 : 0);
    }
    return cells;
}

} // namespace welkin::formspec::table
