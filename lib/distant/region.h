#pragma once

#include "mesh/block_mesh.h"

#include <optional>

namespace welkin::distant {

constexpr int level_count = 4;

/// A cube of an octree. At level 0 it is a block, and each level doubles its size.
struct Region {
    /// Along each axis, at every level.
    static constexpr int cells = 8;

    int level = 0;
    glm::ivec3 position{};

    int size() const { return world::block_size << level; }
    int cell_size() const { return size() / cells; }
    glm::ivec3 first_block() const { return position * (1 << level); }

    Region parent() const { return {level + 1, position >> 1}; }
    Region child(int number) const { return {level - 1, position * 2 + octant(number)}; }
    Region beside(world::Side side) const { return {level, position + world::side_steps[side]}; }
    static glm::ivec3 octant(int number) { return {number & 1, number >> 1 & 1, number >> 2}; }
};

struct MeshUpdate {
    Region region;
    /// Opaque, and placed as that of the region's first block would be. Empty to stop drawing the region.
    std::optional<mesh::BlockMesh> mesh;
};

} // namespace welkin::distant
