#pragma once

#include "render/counters.h"
#include "render/terrain/crack_pass.h"
#include "render/terrain/distant_store.h"
#include "render/terrain/translucent_pass.h"

namespace welkin::raster {
class Rasterizer;
}

namespace welkin::render {

/// Keeps the meshes of one game's blocks, and draws those that can be seen.
class TerrainRenderer {
public:
    TerrainRenderer(std::shared_ptr<const mesh::TileTextures> textures, Culling culling);

    /// The first call of each frame.
    void take_meshes(const Frame& frame);
    /// Finds the blocks in view. The frame must last until all is drawn.
    void begin(const Frame& frame);
    /// Draws what is opaque or cut out, and gives how many rows of pixels, from the bottom up, that is known to fill.
    int draw_solid();
    /// In its place when culling by pixel: one before the rasteriser draws, and one after.
    void add_solid(raster::Rasterizer& rasterizer);
    void take_what_shows(const raster::Rasterizer& rasterizer);
    /// Of the same frame: from far to near, with `others` in their turn. The caller sets blending and depth writes,
    /// and afterwards draws what is left of the others.
    void draw_translucent(Interleaved& others);

    const std::shared_ptr<const mesh::TileTextures>& textures() const { return shading_.textures(); }
    Culling culling() const { return culling_; }
    Counters counters() const;

private:
    bool gather(StoredBlock& block);
    void draw_distant();

    Culling culling_;
    BlockStore blocks_;
    DistantStore distant_{blocks_};
    TerrainShading shading_;
    std::unique_ptr<mesh::QuadCuller> culler_; ///< Null when culling by block.
    SolidPass solid_{blocks_.pool(), shading_};
    TranslucentPass translucent_{blocks_.pool(), shading_};
    CrackPass cracks_{blocks_.pool(), shading_};
    const Frame* frame_ = nullptr;
    std::vector<StoredBlock*> in_view_; ///< From near to far.
    Counters counters_;
};

} // namespace welkin::render
