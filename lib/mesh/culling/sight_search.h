#pragma once

#include "mesh/block_mesh.h"
#include "mesh/culling/view_volume.h"

#include <span>

namespace welkin::mesh {

/// Finds the blocks that may be visible, by walking outwards from the eye through their open space. That leaves out
/// the caves under a landscape, and the landscape over a cave.
class SightSearch {
public:
    struct Block {
        SightLines sight_lines;
        std::uint32_t handle; ///< The caller's.
    };

    /// A block that isn't set counts as open, since servers don't send distant air.
    void set(glm::ivec3 position, const Block& block);
    void erase(glm::ivec3 position);
    const Block* find(glm::ivec3 position) const;

    /// The handles, by their count of steps from the eye's block along the axes. Valid until the next call.
    std::span<const std::uint32_t> near_to_far(glm::dvec3 eye, const ViewVolume& view, bool through_walls);

private:
    void refresh_bounds();

    world::PositionMap<Block> blocks_;
    glm::ivec3 first_{};
    glm::ivec3 last_{};
    bool bounds_are_stale_ = true;

    /// For each block in reach, a bit for each side by which sight enters it.
    std::vector<std::uint8_t> entered_;
    std::vector<glm::ivec3> queue_;
    std::vector<std::uint32_t> found_;
};

} // namespace welkin::mesh
