#pragma once

#include "entities/looks/look.h"

#include <glm/mat3x3.hpp>

namespace welkin::entities {

/// Shares of full brightness.
struct Light {
    float sky = 1;
    float lamps = 0;
    media::Pixel dynamic{}; ///< A lights::Texel.
};

/// A look, posed, placed and lit for one frame. What it points to must last until that frame is drawn.
struct Figure {
    const Look* look = nullptr;
    glm::vec3 from_eye{};
    /// From the model's units to nodes.
    glm::mat3 axes{1};
    /// One for each of the model's joints, or none for its bind pose.
    std::span<const glm::mat4> skin;
    /// The cell of a sprite sheet.
    glm::vec2 uv_offset{};
    glm::vec2 uv_scale{1};
    Light light;
    bool shaded = true;
    bool two_sided = false;
    bool fogged = false;
};

} // namespace welkin::entities
