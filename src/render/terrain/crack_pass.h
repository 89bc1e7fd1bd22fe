#pragma once

#include "render/entities/entity_textures.h"
#include "render/terrain/quad_pool.h"
#include "render/terrain/terrain_shading.h"

namespace welkin::render {

struct Cracks;

/// Draws the quads of the node that is being dug once more, with cracks for their texture. They go through the
/// terrain's own shader, so they sway, and are lit and fogged, exactly as the node is, and its block's mesh stays.
class CrackPass {
public:
    CrackPass(QuadPool& pool, TerrainShading& shading) : pool_(pool), shading_(shading) {}

    /// After the shading's. The frame must outlive the draws.
    void begin(const Frame& frame);
    // Both need blending on and depth writes off.
    void draw_on_solid();
    void draw_on_translucent();

private:
    void draw(mesh::Pass pass, std::uint16_t texture_array, std::uint32_t first, std::uint32_t count);

    QuadPool& pool_;
    TerrainShading& shading_;
    EntityTextures textures_;
    const Cracks* cracks_ = nullptr;
    std::shared_ptr<const mesh::BlockMesh> pooled_;
    std::uint32_t first_quad_ = 0;
    DrawState state_{};
};

} // namespace welkin::render
