#pragma once

#include "render/counters.h"
#include "render/terrain/crack_pass.h"
#include "render/terrain/translucent_pass.h"

namespace welkin::render {

/// Keeps the meshes of one game's blocks, and draws those that can be seen.
class TerrainRenderer {
public:
    TerrainRenderer(std::shared_ptr<const mesh::TileTextures> textures, Culling culling);

    /// Takes the frame's updates, and draws what is opaque or cut out.
    void draw_solid(const Frame& frame);
    /// How many rows of pixels, from the bottom up, that is known to have filled.
    int filled_rows() { return culler_ ? culler_->filled_rows() : 0; }
    /// Of the same frame: from far to near, with `others` in their turn. The caller sets blending and depth writes,
    /// and afterwards draws what is left of the others.
    void draw_translucent(Interleaved& others);

    const std::shared_ptr<const mesh::TileTextures>& textures() const { return shading_.textures(); }
    Counters counters() const;

private:
    void gather(const Frame& frame, StoredBlock& block, const mesh::ViewVolume& view);

    BlockStore blocks_;
    TerrainShading shading_;
    std::unique_ptr<mesh::QuadCuller> culler_; ///< Null when culling by block.
    SolidPass solid_{blocks_.pool(), shading_};
    TranslucentPass translucent_{blocks_.pool(), shading_};
    CrackPass cracks_{blocks_.pool(), shading_};
    Counters counters_;
};

} // namespace welkin::render
