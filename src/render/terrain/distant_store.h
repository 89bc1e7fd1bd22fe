#pragma once

#include "render/terrain/block_store.h"

namespace welkin::render {

/// The meshes of distant terrain, and which of them and of the blocks are to be drawn.
class DistantStore {
public:
    /// It shares their pool of quads.
    explicit DistantStore(BlockStore& blocks) : blocks_(blocks) {}

    /// Takes the frame's updates, and finds the regions in view. Gives how many quads were new.
    std::size_t begin(const Frame& frame);
    /// From near to far.
    std::span<StoredBlock* const> in_view() const { return in_view_; }
    /// Whether a block, if there is a mesh of it, is drawn in place of its summary.
    bool yields_to(glm::ivec3 block) const { return distance_to(block) < full_range_; }

private:
    /// What culling needs, close together.
    struct Entry {
        distant::Region region;
        glm::vec3 min, max; ///< In the world.
        float distance;
        StoredBlock* mesh;
    };

    double distance_to(glm::ivec3 block) const { return glm::distance(world::center_of_block(block), eye_); }
    void apply(const distant::MeshUpdate& update);
    void clear();
    void put_in_order();
    bool is_replaced(glm::ivec3 block) const;

    BlockStore& blocks_;
    std::array<world::PositionMap<StoredBlock>, distant::level_count> meshes_;
    std::vector<Entry> near_to_far_;
    glm::dvec3 ordered_from_{};
    std::vector<StoredBlock*> in_view_;
    glm::dvec3 eye_{};
    float full_range_ = 0;
};

} // namespace welkin::render
