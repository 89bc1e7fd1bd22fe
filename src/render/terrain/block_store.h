#pragma once

#include "mesh/culling/quad_culler.h"
#include "mesh/culling/sight_search.h"
#include "mesh/translucency_order.h"
#include "render/frame.h"
#include "render/terrain/culling.h"
#include "render/terrain/quad_pool.h"

namespace welkin::render {

/// What the CPU keeps of a mesh whose quads are in the pool.
struct StoredBlock {
    /// In nodes.
    static constexpr float sway = 0.15F;

    glm::ivec3 first_node{};
    /// Around all its quads, however they sway, and relative to the first node.
    glm::vec3 min{};
    glm::vec3 max{};
    std::uint32_t first_quad = 0;
    std::uint32_t quad_count = 0;
    std::vector<mesh::Batch> batches;
    mesh::TranslucencyOrder translucent;

    // Only when culling by quad.
    std::vector<mesh::Outline> outlines;
    bool has_loose_quads = false;
};

/// The meshes of all blocks.
class BlockStore {
public:
    explicit BlockStore(Culling culling) : keeps_outlines_(culling == Culling::by_quad) {}

    void apply(const MeshUpdate& update);

    /// The blocks that sight can reach, from near to far, as numbers for operator[].
    std::span<const std::uint32_t> search(glm::dvec3 eye, const mesh::ViewVolume& view, bool through_walls) {
        return search_.near_to_far(eye, view, through_walls);
    }
    StoredBlock& operator[](std::uint32_t handle) { return blocks_[handle]; }
    QuadPool& pool() { return pool_; }

private:
    StoredBlock store(const mesh::BlockMesh& mesh, glm::ivec3 position);

    bool keeps_outlines_;
    QuadPool pool_;
    mesh::SightSearch search_;
    std::vector<StoredBlock> blocks_;
    std::vector<std::uint32_t> free_handles_;
};

} // namespace welkin::render
