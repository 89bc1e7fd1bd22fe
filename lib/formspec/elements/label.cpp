#include "formspec/elements/label.h"

#include "formspec/elements/kinds.h"
#include "formspec/skin.h"
#include "text/utf8.h"
#include "wire/format_error.h"

namespace welkin::formspec {
namespace {

class Label : public Element {
public:
    Label(Setup setup, text::Layout layout, glm::vec2 alignment, paint::Color color)
        : Element(std::move(setup), Role::decoration, Layer::label), layout_(std::move(layout)), alignment_(alignment),
          color_(color) {}

    void paint(paint::List& list) override {
        if (layout_.background())
            list.fill(rect, *layout_.background());
        skin::paint_aligned(list, layout_, rect, alignment_, color_);
    }

private:
    text::Layout layout_;
    glm::vec2 alignment_;
    paint::Color color_;
};

Label& add_label(Builder& builder, const paint::Rect& area, text::Layout layout, glm::vec2 alignment,
                 const Style& style) {
    return builder.add<Label>({}, area, style, std::move(layout), alignment, style.color("textcolor", paint::white));
}

/// Calls `take(part, color)` for each stretch of one colour, which is nothing before the first escape.
template <typename Take>
void for_each_run(const text::Rich& rich, Take take) {
    const std::string_view all = rich.text;
    for (std::size_t run = 0; run <= rich.colors.size(); ++run) {
        const std::size_t begin = run > 0 ? rich.colors[run - 1].begin : 0;
        const std::size_t end = run < rich.colors.size() ? rich.colors[run].begin : all.size();
        take(all.substr(begin, end - begin), run > 0 ? std::optional(rich.colors[run - 1].color) : std::nullopt);
    }
}

std::vector<text::Rich> lines_of(const text::Rich& rich) {
    std::vector<text::Rich> lines{{.background = rich.background}};
    for_each_run(rich, [&](std::string_view part, std::optional<paint::Color> color) {
        while (true) {
            const std::size_t end = part.find('\n');
            if (color)
                lines.back().colors.push_back({lines.back().text.size(), *color});
            lines.back().text += part.substr(0, end);
            if (end == std::string_view::npos)
                return;
            part.remove_prefix(end + 1);
            lines.push_back({.background = rich.background});
        }
    });
    return lines;
}

text::Rich one_character_a_line(const text::Rich& rich) {
    text::Rich column;
    for_each_run(rich, [&](std::string_view part, std::optional<paint::Color> color) {
        if (color)
            column.colors.push_back({column.text.size(), *color});
        for (const char byte : part) {
            if (!column.text.empty() && !text::continues_character(byte))
                column.text += '\n';
            column.text += byte;
        }
    });
    return column;
}

/// Each line has its place in the form's grid, whatever the size of the font.
void add_lines(Builder& builder, glm::vec2 position, const text::Rich& rich, const Style& style) {
    const Grid& grid = builder.grid();
    const auto font = style.font(builder.host().fonts());
    builder.spend_elements(std::count(rich.text.begin(), rich.text.end(), '\n'));
    const glm::vec2 first = grid.is_real ? grid.corner(position)
                                         : whole(grid.corner({}) + (position + glm::vec2(0, 7.0F / 30)) * grid.spacing);
    float number = 0;
    for (const text::Rich& line : lines_of(rich)) {
        const float top = grid.is_real ? whole(first.y + grid.slot * (number - 1) / 2)
                                       : whole(first.y + number * grid.spacing.y * 2 / 5) - grid.half_button;
        ++number;
        if (line.text.empty())
            continue;
        text::Layout layout(font, line);
        const glm::vec2 size(layout.size().x, grid.is_real ? grid.slot : 2 * grid.half_button);
        add_label(builder, paint::Rect::at({first.x, top}, size), std::move(layout), {0, 0.5F}, style);
    }
}

} // namespace

void add_caption(Builder& builder, const paint::Rect& area, std::string_view marked, const Style& style) {
    text::Layout layout(style.font(builder.host().fonts()), builder.form().rich(marked));
    add_label(builder, area, std::move(layout), {}, style).layer = Layer::top;
}

void read_label(Builder& builder, const Tag& tag) {
    const bool has_size = tag.size() > 2;
    if (has_size && !builder.grid().is_real)
        throw wire::FormatError("a size needs real coordinates");
    const Style style = builder.style("label");
    const text::Rich rich = builder.form().rich(tag.text(has_size ? 2 : 1));
    const paint::Rect area = has_size ? builder.area(tag[0], tag[1], Legacy::slots) : paint::Rect{};
    if (area.size() == glm::vec2())
        return add_lines(builder, to_pair(tag[0]), rich, style);

    const glm::vec2 alignment(style.alignment("halign"), style.alignment("valign"));
    text::Layout layout(style.font(builder.host().fonts()), rich, std::max(area.width(), 1.0F));
    add_label(builder, area, std::move(layout), alignment, style);
}

void read_vertical_label(Builder& builder, const Tag& tag) {
    constexpr float old_width = 15;
    const Grid& grid = builder.grid();
    const Style style = builder.style(tag.type, {}, "label");
    text::Layout layout(style.font(builder.host().fonts()), one_character_a_line(builder.form().rich(tag.text(1))));
    const glm::vec2 corner = grid.corner(to_pair(tag[0]));
    const paint::Rect area =
        grid.is_real ? paint::Rect::at(corner - glm::vec2(whole(grid.slot / 2), 0), {grid.slot, layout.size().y})
                     : paint::Rect::at(corner + glm::vec2(0, whole(grid.slot / 2) - grid.half_button),
                                       {old_width * builder.form().screen().scale(), layout.size().y});
    add_label(builder, area, std::move(layout), {0.5F, 0}, style).layer = Layer::normal;
}

} // namespace welkin::formspec
