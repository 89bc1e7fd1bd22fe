#pragma once

#include "raster/rasterizer.h"
#include "render/frame.h"
#include "render/raster/back_buffer.h"

namespace welkin::render {

class TerrainRenderer;

/// Has lib/raster draw the solid terrain and figures, and lets GL go on from its colours and depths.
class RasterPass {
public:
    /// Gives how many rows of pixels, from the bottom up, are filled.
    int draw(const Frame& frame, TerrainRenderer& terrain, const entities::Batcher& figures);
    /// Once GL has drawn the rest of the frame.
    void end() { back_buffer_.end(); }

private:
    void update_tiles(const Frame& frame);

    raster::Rasterizer rasterizer_;
    std::shared_ptr<const mesh::TileTextures> tile_source_;
    std::vector<raster::Texture> tiles_;
    std::vector<std::pair<std::size_t, const mesh::TileTextures::Layer*>> animated_;

    BackBuffer back_buffer_;
};

} // namespace welkin::render
