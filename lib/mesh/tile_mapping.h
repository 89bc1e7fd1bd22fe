#pragma once

#include "mesh/quad_sink.h"

namespace welkin::mesh {

/// The tile on one side of a rotated node, and how it lies there.
struct TileMapping {
    const Tile* tile;
    glm::vec3 right;
    glm::vec3 down;

    /// For a point relative to a node's centre. Past the node, the texture repeats.
    glm::vec2 uv_at(glm::vec3 point) const { return {0.5F + glm::dot(right, point), 0.5F + glm::dot(down, point)}; }
};

TileMapping map_tile(const NodeLook& look, std::uint8_t param2, world::Side side);
TileMapping map_unrotated(const Tile& tile, world::Side side);

/// One side of a box that is given relative to a node's centre.
Patch box_patch(const content::Box& box, world::Side side, const TileMapping& mapping, const Lighting& lighting);

/// Moves one node's texture coordinates to its share of a world-aligned tile.
void align_to_world(std::array<glm::vec2, 4>& uvs, int span, world::Side side, glm::ivec3 node);

} // namespace welkin::mesh
