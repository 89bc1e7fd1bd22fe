#include "ui/hud/crosshair.h"

#include "media/library.h"
#include "ui/kit.h"

#include <glm/common.hpp>

#include <cmath>

namespace welkin::ui {

using paint::Rect;

void paint_crosshair(const ScreenSpace& screen, const media::Library& library, bool on_object, paint::Color color) {
    const glm::vec2 middle = glm::floor(screen.size / 2.0F);
    // By whole steps, so that it stays sharp.
    const float dot = std::max(std::floor(screen.scale), 1.0F);
    if (const char* texture = on_object ? "object_crosshair.png" : "crosshair.png"; library.contains(texture)) {
        if (const paint::Picture picture = screen.kit.picture(texture)) {
            const glm::vec2 size = glm::vec2(picture->size) * dot;
            screen.list.picture(Rect::at(middle - glm::floor(size / 2.0F), size), picture, color);
        }
        return;
    }

    // No pixel is painted twice, as the colour may be translucent.
    const Rect center = Rect::at(middle - std::floor(dot / 2), glm::vec2(dot));
    screen.list.fill(center, color);
    const int length = static_cast<int>(std::round((on_object ? 8 : 10) * screen.scale / dot));
    glm::vec2 arm(dot, on_object ? dot : 0);
    for (int turn = 0; turn < 4; ++turn, arm = {-arm.y, arm.x})
        for (int step = 1; step <= length; ++step)
            screen.list.fill(center.moved(arm * static_cast<float>(step)), color);
}

} // namespace welkin::ui
