#include "formspec/elements/kinds.h"

#include "media/color_string.h"

namespace welkin::formspec {
namespace {

/// Clockwise, from the top or the top left.
template <typename Value>
using Around = std::array<Value, 4>;

struct BoxLook {
    Around<paint::Color> corners{};
    Around<paint::Color> borders{};
    /// Outwards. A negative border lies inside.
    Around<float> widths{};
};

class Box : public Element {
public:
    Box(Setup setup, const BoxLook& look, bool is_clipped_by_default)
        : Element(std::move(setup), Role::surface, Layer::box), look_(look) {
        is_clipped = is_clipped_by_default;
    }

    paint::Rect bounds() const override {
        return widened([](float width) { return std::max(width, 0.0F); });
    }

    void paint(paint::List& list) override {
        const paint::Rect outer = bounds();
        const paint::Rect inner = widened([](float width) { return std::min(width, 0.0F); });
        list.gradient(inner, look_.corners[0], look_.corners[1], look_.corners[2], look_.corners[3]);
        list.fill({outer.min, {outer.max.x, inner.min.y}}, look_.borders[0]);
        list.fill({{inner.max.x, inner.min.y}, {outer.max.x, inner.max.y}}, look_.borders[1]);
        list.fill({{outer.min.x, inner.max.y}, outer.max}, look_.borders[2]);
        list.fill({{outer.min.x, inner.min.y}, {inner.min.x, inner.max.y}}, look_.borders[3]);
    }

private:
    paint::Rect widened(float (*part)(float)) const {
        const auto& [top, right, bottom, left] = look_.widths;
        return {rect.min - glm::vec2(part(left), part(top)), rect.max + glm::vec2(part(right), part(bottom))};
    }

    BoxLook look_;
};

/// From one, two or four values.
template <typename Value>
Around<Value> read_around(std::string_view text, Value (*read)(std::string_view)) {
    const std::vector<std::string_view> parts = split(text, ',');
    Around<Value> values{};
    if (values.size() % parts.size() == 0)
        for (std::size_t side = 0; side < values.size(); ++side)
            values[side] = read(parts[side % parts.size()]);
    return values;
}

paint::Color read_color(std::string_view text) {
    return media::parse_color_string(text).value_or(paint::Color(0));
}

} // namespace

void read_box(Builder& builder, const Tag& tag) {
    constexpr std::uint8_t default_alpha = 0x8c;
    const Style style = builder.style("box");
    BoxLook look;
    if (const std::optional<paint::Color> color = media::parse_color_string(tag[2], default_alpha))
        look.corners.fill(*color);
    else
        look = {read_around(style.text("colors"), read_color), read_around(style.text("bordercolors"), read_color),
                read_around<float>(style.text("borderwidths"),
                                   [](std::string_view text) { return whole(to_float(text)); })};
    builder.add<Box>({}, builder.area(tag[0], tag[1], Legacy::cells), style, look, builder.version() >= 3);
}

} // namespace welkin::formspec
