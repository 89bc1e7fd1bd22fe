#pragma once

#include "mesh/tile_textures.h"
#include "render/gl/object.h"

#include <memory>

namespace welkin::render {

/// A game's tile textures, on the GPU.
class TileArrays {
public:
    explicit TileArrays(std::shared_ptr<const mesh::TileTextures> source);

    /// Also shows the frame of each animation that is due at `seconds`. An animation has one layer, whose texels are
    /// replaced, so no mesh changes; and arrays that aren't drawn cost nothing.
    void bind(std::size_t array, double seconds);

    const std::shared_ptr<const mesh::TileTextures>& source() const { return source_; }

private:
    struct Animated {
        int layer;
        std::size_t shown_frame;
    };
    struct Array {
        gl::Texture texture;
        int levels = 1;
        std::vector<Animated> animated;
    };

    std::shared_ptr<const mesh::TileTextures> source_;
    std::vector<Array> arrays_;
};

} // namespace welkin::render
