#pragma once

#include "render/terrain/block_store.h"
#include "render/terrain/terrain_shading.h"

namespace welkin::render {

/// A block as the eye sees it. Positions are relative to the eye.
struct BlockInView {
    StoredBlock& block;
    glm::vec3 first_node;
    FogDetail fog;
    std::uint32_t lightmap;
};

/// Gathers opaque and cutout quads from near to far, and draws them in as few calls as their states allow.
class SolidPass {
public:
    SolidPass(QuadPool& pool, TerrainShading& shading) : pool_(pool), shading_(shading) {}

    /// With a culler, which must have begun this block, only the quads that it says show. Gives how many it added.
    std::size_t add(const BlockInView& view, mesh::QuadCuller* culler);
    /// Draws what was added since the last call.
    void draw();

private:
    /// Whole runs, or with a culler, single quads.
    struct Gathered {
        QuadRuns runs;
        std::vector<std::uint32_t> quads;
    };

    QuadPool& pool_;
    TerrainShading& shading_;
    std::map<DrawState, Gathered> gathered_;
};

} // namespace welkin::render
