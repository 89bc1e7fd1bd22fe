#include "render/terrain/tile_arrays.h"

#include "mesh/tile_frames.h"
#include "render/gl/sampling.h"

#include <algorithm>
#include <bit>

namespace welkin::render {
namespace {

constexpr GLenum target = GL_TEXTURE_2D_ARRAY;

void upload_levels(const media::Image& image, int layer, int levels, int level = 0) {
    glTexSubImage3D(target, level, 0, 0, layer, image.size.x, image.size.y, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                    image.pixels.data());
    if (level + 1 < levels)
        upload_levels(mesh::halved(image), layer, levels, level + 1);
}

void upload(const media::Image& image, glm::ivec2 size, int layer, int levels) {
    upload_levels(image.size == size ? image : mesh::resampled(image, size), layer, levels);
}

} // namespace

TileArrays::TileArrays(std::shared_ptr<const mesh::TileTextures> source) : source_(std::move(source)) {
    for (const auto& [size, repeats, layers] : source_->arrays) {
        Array& array = arrays_.emplace_back();
        if (source_->options.mip_map)
            array.levels = std::bit_width(static_cast<unsigned>(std::max(size.x, size.y)));
        glBindTexture(target, array.texture);
        glTexParameteri(target, GL_TEXTURE_MAX_LEVEL, array.levels - 1);
        gl::set_sampling(target, source_->options, repeats);
        for (int level = 0; level < array.levels; ++level)
            glTexImage3D(target, level, GL_RGBA8, std::max(size.x >> level, 1), std::max(size.y >> level, 1),
                         layers.size(), 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        for (int layer = 0; layer < std::ssize(layers); ++layer) {
            upload(layers[layer].frames[0], size, layer, array.levels);
            if (layers[layer].frames.size() > 1)
                array.animated.push_back({layer, 0});
        }
    }
}

void TileArrays::bind(std::size_t array, double seconds) {
    glBindTexture(target, arrays_[array].texture);
    for (Animated& animated : arrays_[array].animated) {
        const mesh::TileTextures::Layer& layer = source_->arrays[array].layers[animated.layer];
        if (const std::size_t due = layer.frame_at(seconds); std::exchange(animated.shown_frame, due) != due)
            upload(layer.frames[due], source_->arrays[array].size, animated.layer, arrays_[array].levels);
    }
}

} // namespace welkin::render
