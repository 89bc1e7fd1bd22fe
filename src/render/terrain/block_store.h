#pragma once

#include "mesh/culling/quad_culler.h"
#include "mesh/culling/sight_search.h"
#include "mesh/translucency_order.h"
#include "raster/facets.h"
#include "render/frame.h"
#include "render/terrain/culling.h"
#include "render/terrain/quad_pool.h"

namespace welkin::render {

/// What the CPU keeps of a mesh. The quads that GL draws are in the pool.
struct StoredBlock {
    /// In nodes.
    static constexpr float sway = 0.15F;

    glm::ivec3 first_node{};
    /// Around all its quads, however they sway, and relative to the first node.
    glm::vec3 min{};
    glm::vec3 max{};
    /// The same for those in the pool. Less of them may reach into the fog.
    glm::vec3 pooled_min{};
    glm::vec3 pooled_max{};
    std::uint32_t first_quad = 0;
    std::uint32_t quad_count = 0;
    std::vector<mesh::Batch> batches;
    mesh::TranslucencyOrder translucent;

    raster::BlockFacets facets; ///< Only when culling by pixel.
    // Except when culling by block.
    std::vector<mesh::Outline> outlines;
    bool has_loose_quads = false;
};

/// The meshes of all blocks.
class BlockStore {
public:
    BlockStore(Culling culling, const mesh::TileTextures& textures);

    void apply(const MeshUpdate& update);
    bool contains(glm::ivec3 block) const { return search_.find(block); }
    /// Readies a mesh for drawing, and leaves it to the caller to keep, and to remove from the pool.
    StoredBlock store(const mesh::BlockMesh& mesh, glm::ivec3 position);

    /// The blocks that sight can reach, from near to far, as numbers for operator[].
    std::span<const std::uint32_t> search(glm::dvec3 eye, const mesh::ViewVolume& view, bool through_walls) {
        return search_.near_to_far(eye, view, through_walls);
    }
    StoredBlock& operator[](std::uint32_t handle) { return blocks_[handle]; }
    QuadPool& pool() { return pool_; }

private:
    StoredBlock store_in_pool(const mesh::BlockMesh& mesh, glm::ivec3 position);

    Culling culling_;
    std::vector<std::uint32_t> first_textures_;
    QuadPool pool_;
    mesh::SightSearch search_;
    std::vector<StoredBlock> blocks_;
    std::vector<std::uint32_t> free_handles_;
};

} // namespace welkin::render
