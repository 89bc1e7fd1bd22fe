#include "formspec/skin.h"

#include <glm/vec4.hpp>

#include <cmath>

namespace welkin::formspec::skin {
namespace {

/// One colour that looks like `upper` painted over `lower`.
paint::Color over(paint::Color upper, paint::Color lower) {
    const float upper_share = upper.a / 255.0F;
    const float lower_share = lower.a / 255.0F * (1 - upper_share);
    const float cover = upper_share + lower_share;
    if (cover == 0)
        return clear;
    glm::vec4 mixed = (glm::vec4(upper) * upper_share + glm::vec4(lower) * lower_share) / cover;
    mixed.a = cover * 255;
    return mixed + 0.5F;
}

/// Paints a line along the top and the left, and returns what is left of the area.
paint::Rect peel_top_left(paint::List& list, const paint::Rect& area, paint::Color color) {
    list.fill(area.within({area.min, {area.max.x, area.min.y + 1}}), color);
    list.fill(area.within({{area.min.x, area.min.y + 1}, {area.min.x + 1, area.max.y}}), color);
    return {area.min + 1.0F, area.max};
}

paint::Rect peel_bottom_right(paint::List& list, const paint::Rect& area, paint::Color color) {
    list.fill(area.within({{area.min.x, area.max.y - 1}, area.max}), color);
    list.fill(area.within({{area.max.x - 1, area.min.y}, {area.max.x, area.max.y - 1}}), color);
    return {area.min, area.max - 1.0F};
}

} // namespace

paint::Color brightened(paint::Color color, float factor) {
    for (int channel = 0; channel < 3; ++channel)
        color[channel] = static_cast<std::uint8_t>(std::min(color[channel] * factor, 255.0F));
    return color;
}

Bevel Bevel::tinted(paint::Color tint) const {
    const auto mix = [&](paint::Color base) -> paint::Color {
        return glm::vec4(base) * 0.65F + glm::vec4(tint) * 0.35F + 0.5F;
    };
    return {mix(outer), mix(lit), mix(unlit), mix(top)};
}

Bevel Bevel::brightened(float factor) const {
    return {skin::brightened(outer, factor), skin::brightened(lit, factor), skin::brightened(unlit, factor),
            skin::brightened(top, factor)};
}

void Bevel::paint(paint::List& list, const paint::Rect& area, bool is_pressed) const {
    // It is four translucent plates, each smaller than the one below. Mixing them here fills each pixel only once.
    const paint::Color first = is_pressed ? lit : outer;
    const paint::Color second = over(is_pressed ? outer : lit, first);
    const paint::Color third = over(unlit, second);
    paint::Rect rest = peel_top_left(list, peel_bottom_right(list, area, first), second);
    rest = is_pressed ? peel_top_left(list, rest, third) : peel_bottom_right(list, rest, third);
    list.fill(rest, over(top, third));
}

void paint_flat_well(paint::List& list, const paint::Rect& area, paint::Color fill) {
    const paint::Rect rest = peel_bottom_right(list, peel_top_left(list, area, shadow), edge);
    if (fill.a > 0)
        list.fill(rest, fill);
}

void paint_deep_well(paint::List& list, const paint::Rect& area, paint::Color fill) {
    paint_flat_well(list, area, fill);
    peel_top_left(list, area.grown(-1), soft_shadow);
}

void paint_arrow(paint::List& list, const paint::Rect& area, glm::vec2 direction, float scale, paint::Color color) {
    // Line by line, so that it is sharp and symmetric at any scale.
    const int along = direction.x != 0 ? 0 : 1;
    const int lines = static_cast<int>(std::round(4 * scale));
    const glm::vec2 center = whole(area.center());
    for (int line = 0; line < lines; ++line) {
        paint::Rect part = paint::Rect::at(center, {1, 1}).grown(static_cast<float>(line));
        const int step = (direction[along] < 0 ? line : lines - 1 - line) - lines / 2;
        part.min[along] = center[along] + static_cast<float>(step);
        part.max[along] = part.min[along] + 1;
        list.fill(part.within(area), color);
    }
}

void paint_arrow_button(paint::List& list, const paint::Rect& area, glm::vec2 direction, float scale, bool is_pressed,
                        bool is_enabled) {
    Bevel().paint(list, area, is_pressed);
    paint_arrow(list, area, direction, scale, is_enabled ? paint::white : disabled);
}

void paint_aligned(paint::List& list, const text::Layout& layout, const paint::Rect& area, glm::vec2 alignment,
                   paint::Color color) {
    const paint::Clip clip(list, area);
    layout.paint(list, area.min + whole(area.size() * alignment) - whole(layout.size() * alignment), color);
}

} // namespace welkin::formspec::skin
