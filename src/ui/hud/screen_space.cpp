#include "ui/hud/screen_space.h"

#include "render/camera.h"
#include "ui/kit.h"

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

#include <cmath>

namespace welkin::ui {

ScreenSpace::ScreenSpace(paint::List& target, Kit& tools, const render::Camera& view)
    : list(target), kit(tools), camera(view), size(view.viewport), scale(tools.hud_scale()) {}

glm::vec2 ScreenSpace::anchor(const hud::Element& element) const {
    return glm::floor(element.position * size + 0.5F);
}

std::optional<glm::vec2> ScreenSpace::projected(const hud::Element& element) const {
    const glm::vec4 clip =
        camera.world_clip_from_relative() * glm::vec4(glm::dvec3(element.world_position) - camera.position, 1);
    if (clip.w < 1e-3F)
        return std::nullopt;
    return glm::trunc((0.5F + glm::vec2(clip.x, -clip.y) / (2 * clip.w)) * size);
}

glm::vec2 ScreenSpace::offset(const hud::Element& element) const {
    return glm::trunc(element.offset * scale);
}

glm::vec2 ScreenSpace::sized(glm::vec2 wanted, glm::vec2 usual) const {
    return glm::trunc(glm::mix(usual, size * wanted / -100.0F, glm::lessThan(wanted, glm::vec2(0))));
}

paint::Rect aligned(glm::vec2 point, glm::vec2 size, glm::vec2 alignment) {
    return paint::Rect::at(point + glm::trunc((alignment - 1.0F) * size / 2.0F), size);
}

glm::vec2 heading(const hud::Element& element) {
    constexpr std::array<glm::vec2, 4> steps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
    return steps[element.direction < steps.size() ? element.direction : 0];
}

glm::vec2 turned(glm::vec2 point, float radians) {
    return point * std::cos(radians) + glm::vec2(point.y, -point.x) * std::sin(radians);
}

void paint_turned(paint::List& list, const paint::Rect& area, const paint::Picture& picture, float radians) {
    if (!picture)
        return;
    const auto corner = [&](glm::vec2 share) {
        return paint::Vertex{area.center() + turned(share - 0.5F, radians) * area.size(),
                             share * glm::vec2(picture->size)};
    };
    const paint::Clip clip(list, area);
    list.polygon(std::array{corner({0, 0}), corner({1, 0}), corner({1, 1}), corner({0, 1})}, picture,
                 paint::Filter::smooth);
}

} // namespace welkin::ui
