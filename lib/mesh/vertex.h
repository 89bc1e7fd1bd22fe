#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <cstdint>

namespace welkin::mesh {

/// A world::Side, or this for what faces no one way.
constexpr int any_facing = 6;
constexpr int facing_count = 7;

/// Leaves and plants sway. A liquid's surface ripples within its cell, and what floats on it bobs.
enum class Wave : std::uint8_t { none, sway, ripple, bob };

/// client/shaders/terrain/terrain.vert unpacks this.
///
///               31          24          16           8           0
///     x_red     | x                                  | red       |
///     y_green   | y                                  | green     |
///     z_blue    | z                                  | blue      |
///     uv        | v                      | u                     |
///     surface   | block light | sky light| wave 2, facing 3, layer 11
///
/// x, y and z are world coordinates in 1/2048 of a node, wrapping every 8,192 nodes. Subtracting the camera's in
/// integers gives an exact offset anywhere in the world, so all blocks are drawn in one call with no matrix of their
/// own. The colour is the tile's tint times the face's shade. u and v are in 1/4096 of a texture.
struct Vertex {
    std::uint32_t x_red;
    std::uint32_t y_green;
    std::uint32_t z_blue;
    std::uint32_t uv;
    std::uint32_t surface;

    static constexpr int steps_per_node = 2048;
    static constexpr int steps_per_texture = 4096;
    static constexpr int max_layers = 2048;

    /// Relative to a node within 4,096 nodes.
    glm::vec3 position_from(glm::ivec3 node) const {
        const glm::uvec3 steps = glm::uvec3(x_red, y_green, z_blue) - (glm::uvec3(node * steps_per_node) << 8U);
        return glm::vec3(glm::ivec3(steps) >> 8) / float{steps_per_node};
    }
    glm::vec2 texture_position() const { return glm::vec2(uv & 0xffff, uv >> 16) / float{steps_per_texture}; }
    std::uint16_t layer() const { return surface & (max_layers - 1); }
    int facing() const { return static_cast<int>(surface >> 11 & 7); }
    Wave wave() const { return static_cast<Wave>(surface >> 14 & 3); }
    bool operator==(const Vertex&) const = default;
};
static_assert(sizeof(Vertex) == 20);

/// Clockwise as seen from its front, and split from the first corner to the third.
using Quad = std::array<Vertex, 4>;

} // namespace welkin::mesh
