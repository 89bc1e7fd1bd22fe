#pragma once

#include "render/camera.h"

namespace welkin::render {

/// A rectangle of pixels, counted from the bottom left, which ends before `high`.
struct ScreenArea {
    glm::ivec2 low{};
    glm::ivec2 high{};

    /// Holds all that can be seen of a ball, given relative to the camera.
    static ScreenArea around(glm::vec3 center, float radius, const Camera& camera);

    glm::ivec2 size() const { return high - low; }
    bool is_empty() const { return low.x >= high.x || low.y >= high.y; }
    ScreenArea joined_with(const ScreenArea& other) const;
};

} // namespace welkin::render
