#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace welkin::render {

/// In Luanti's left-handed space, measured in nodes: +X east, +Y up, +Z north.
struct Camera {
    glm::dvec3 position{};
    float yaw = 0;   ///< Radians, as get_look_horizontal: 0 faces +Z, a quarter turn faces -X.
    float pitch = 0; ///< Radians, as get_look_vertical: positive looks down.
    float fov_y = 1.25F;
    glm::ivec2 viewport{};
    float roll = 0; ///< Radians. Positive leans to the left.

    glm::vec3 forward() const;
    /// From a point relative to `position` to clip space. No matrix holds the position itself, as
    /// floats are too coarse far from the origin.
    glm::mat4 clip_from_relative(float near, float far) const;
    /// The same for all that is in the world, so that depths compare. It reaches past the farthest block or cloud,
    /// which costs no precision: that depends on the near plane.
    glm::mat4 world_clip_from_relative() const { return clip_from_relative(0.1F, 10'000); }
};

} // namespace welkin::render
