#pragma once

#include "entities/looks/look.h"

/// Pictures of items and models for the interface. They are small, and most are made once, so they are drawn here on
/// the CPU. The interface then shows them as it does any other image, with no change of GL state between two slots.
namespace welkin::portrait {

struct Shot {
    glm::ivec2 size{};
    /// Into a left-handed clip space. Triangles that reach behind the eye are left out.
    glm::mat4 clip_from_model{1};
    /// As media::pose gives them, or none for the bind pose.
    std::span<const glm::mat4> skin;
    /// Chooses the frames of animated textures.
    double seconds = 0;
    /// In the model's space. A face is half lit, and gains the cosine to this times its length.
    std::optional<glm::vec3> light;
    bool two_sided = false;
};

/// A look that covers each pixel more often than this, on average, is left unfinished.
constexpr int max_overdraw = 64;

/// What the look doesn't cover is clear. Thread-safe.
media::Image rasterize(const entities::Look& look, const Shot& shot);

} // namespace welkin::portrait
