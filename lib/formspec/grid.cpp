#include "formspec/grid.h"

#include <cmath>

namespace welkin::formspec {

float whole(float pixels) {
    constexpr float limit = 1 << 22;
    return std::trunc(std::clamp(pixels, -limit, limit));
}

glm::vec2 whole(glm::vec2 pixels) {
    return {whole(pixels.x), whole(pixels.y)};
}

double Screen::preferred_slot(glm::vec2 room) const {
    return std::max<double>(std::floor(std::min(room.x, room.y) / 15) * gui_scaling, fixed_slot());
}

Grid::Grid(double slot_pixels)
    : slot(std::trunc(slot_pixels)), spacing(slot_pixels * 5 / 4, slot_pixels * 15 / 13),
      padding(std::trunc(slot_pixels * 3 / 8)), half_button(std::trunc(slot_pixels * 15 / 13 * 0.35)) {}

Grid Grid::as_real() const {
    Grid real = *this;
    real.is_real = true;
    return real;
}

glm::vec2 Grid::corner(glm::vec2 position) const {
    return whole(is_real ? (position + offset) * slot : padding + offset * spacing + position * spacing);
}

paint::Rect Grid::area(glm::vec2 position, glm::vec2 size, Legacy rule) const {
    const auto at = [](glm::vec2 from, glm::vec2 extent) { return paint::Rect::at(whole(from), whole(extent)); };
    const glm::vec2 from = corner(position);
    if (is_real)
        return at(from, size * slot);

    const glm::vec2 gap = spacing - slot;
    const glm::vec2 span = size * spacing - gap;
    const auto centered_line = [&](glm::vec2 top) {
        return at({top.x, whole(top.y + size.y * slot / 2) - half_button}, {span.x, 2 * half_button});
    };
    switch (rule) {
    case Legacy::cells: return at(from, size * spacing);
    case Legacy::slots: return at(from, size * slot);
    case Legacy::spanning: return at(from, span);
    case Legacy::button: return centered_line(from);
    case Legacy::field: return centered_line(from - padding);
    case Legacy::text_block: return at(from - padding + glm::vec2(0, half_button), {span.x, size.y * slot - gap.y});
    case Legacy::background: break;
    }
    return at(from - gap / 2.0F, size * spacing);
}

} // namespace welkin::formspec
