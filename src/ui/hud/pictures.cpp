#include "ui/hud/pictures.h"

#include "render/camera.h"
#include "ui/kit.h"

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include <cmath>

namespace welkin::ui {
namespace {

using paint::Rect;

/// The part of an icon from one of its halves up to another, as counted along `step`.
Rect halves(const Rect& icon, glm::vec2 step, int first, int end) {
    const int axis = step.x != 0 ? 0 : 1;
    const std::array edges{icon.min[axis], icon.min[axis] + std::ceil(icon.size()[axis] / 2), icon.max[axis]};
    Rect part = icon;
    part.min[axis] = edges[step[axis] > 0 ? first : 2 - end];
    part.max[axis] = edges[step[axis] > 0 ? end : 2 - first];
    return part;
}

/// Repeats the picture along the area, shifted by a share of its width.
void paint_band(paint::List& list, const Rect& area, const paint::Picture& picture, glm::vec2 scale, float shift) {
    const float aspect = static_cast<float>(picture->size.x) / static_cast<float>(picture->size.y);
    const glm::vec2 size = glm::trunc(area.height() * scale * glm::vec2(aspect, 1));
    const paint::Clip clip(list, area);
    if (size.x <= 0 || list.clip().empty())
        return;
    glm::vec2 corner = area.min + glm::trunc((area.size() - size) / 2.0F) + glm::vec2(std::trunc(shift * size.x), 0);
    corner.x -= std::ceil((corner.x - list.clip().min.x) / size.x) * size.x;
    for (int count = 0; count < max_hud_repeats && corner.x < list.clip().max.x; ++count, corner.x += size.x)
        list.picture(Rect::at(corner, size), picture);
}

} // namespace

void paint_image(const ScreenSpace& screen, const hud::Element& element, glm::vec2 anchor,
                 const paint::Picture& picture) {
    // Games hide an image by making it one clear pixel, which may cover the whole screen.
    if (!picture || (picture->pixels.size() == 1 && picture->pixels[0].a == 0))
        return;
    const glm::vec2 size = screen.sized(element.scale, glm::vec2(picture->size) * element.scale * screen.scale);
    screen.list.picture(aligned(anchor + screen.offset(element), size, element.alignment), picture);
}

void paint_statbar(const ScreenSpace& screen, const hud::Element& element) {
    // Counts are in half icons.
    const auto count = [](std::uint32_t sent) { return std::clamp(static_cast<int>(sent), 0, 2 * max_hud_repeats); };
    const paint::Picture full = screen.kit.picture(element.text);
    if (!full)
        return;
    const glm::vec2 size =
        glm::trunc((element.size == glm::vec2(0) ? glm::vec2(full->size) : element.size) * screen.scale);
    const glm::vec2 origin = screen.anchor(element) + glm::trunc(glm::trunc(element.offset) * screen.scale);
    const glm::vec2 step = heading(element);

    const auto paint_run = [&](const paint::Picture& picture, int first, int end) {
        for (int icon = first / 2; picture && first < end && 2 * icon < end; ++icon) {
            const int from = std::max(first - 2 * icon, 0);
            const int to = std::min(end - 2 * icon, 2);
            screen.list.picture(halves(Rect::at(origin + step * size * static_cast<float>(icon), size), step, from, to),
                                picture, halves({{}, picture->size}, step, from, to));
        }
    };
    paint_run(full, 0, count(element.number));
    paint_run(screen.kit.picture(element.text2), count(element.number), count(element.item));
}

void paint_compass(const ScreenSpace& screen, const hud::Element& element) {
    const paint::Picture picture = screen.kit.picture(element.text);
    // Alone of all kinds, it ignores the display's density.
    const glm::vec2 offset = glm::trunc(element.offset * screen.scale / screen.kit.density());
    const Rect area =
        aligned(screen.anchor(element) + offset, screen.sized(element.size, element.size), element.alignment);
    if (!picture || area.empty() || element.direction > 3)
        return;
    const bool is_reversed = element.direction % 2 == 1;
    const float degrees = glm::degrees(screen.camera.yaw) + static_cast<float>(static_cast<int>(element.number) % 360);
    const float turns = degrees / (is_reversed ? -360.0F : 360.0F);
    if (element.direction < 2)
        paint_turned(screen.list, area, picture, glm::radians(360 * turns));
    else
        paint_band(screen.list, area, picture, element.scale, turns);
}

} // namespace welkin::ui
