#include "render/sky/screen_area.h"

#include <glm/common.hpp>

namespace welkin::render {

ScreenArea ScreenArea::around(glm::vec3 center, float radius, const Camera& camera) {
    ScreenArea whole{{0, 0}, camera.viewport};
    if (!(radius < 1e6F))
        return whole;

    const glm::mat4 clip_from_relative = camera.clip_from_relative(1, 2);
    glm::vec2 low(1);
    glm::vec2 high(-1);
    int behind = 0;
    unsigned beyond_for_all = 0b1111;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::vec3 side = glm::vec3(corner & 1, corner >> 1 & 1, corner >> 2) * 2.0F - 1.0F;
        const glm::vec4 clip = clip_from_relative * glm::vec4(center + side * radius, 1);
        beyond_for_all &=
            (clip.x > clip.w) | (clip.x < -clip.w) << 1 | (clip.y > clip.w) << 2 | (clip.y < -clip.w) << 3;
        if (!(clip.w > 1e-6F)) {
            ++behind;
            continue;
        }
        low = glm::min(low, glm::vec2(clip) / clip.w);
        high = glm::max(high, glm::vec2(clip) / clip.w);
    }
    if (behind == 8 || beyond_for_all != 0)
        return {};
    if (behind > 0)
        return whole;
    const auto to_pixels = [&](glm::vec2 point) {
        return glm::clamp(point * 0.5F + 0.5F, 0.0F, 1.0F) * glm::vec2(camera.viewport);
    };
    return {glm::floor(to_pixels(low)), glm::ceil(to_pixels(high))};
}

ScreenArea ScreenArea::joined_with(const ScreenArea& other) const {
    if (is_empty() || other.is_empty())
        return is_empty() ? other : *this;
    return {glm::min(low, other.low), glm::max(high, other.high)};
}

} // namespace welkin::render
