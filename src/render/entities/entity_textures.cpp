#include "render/entities/entity_textures.h"

#include "render/gl/sampling.h"

namespace welkin::render {
namespace {

/// In texels. Smaller textures are pixel art, which smoothing would only blur.
constexpr int largest_crisp = 64;

} // namespace

void EntityTextures::filter_by(const mesh::Options& options) {
    if (std::exchange(options_, options) != options)
        copies_.clear();
}

void EntityTextures::bind(const std::shared_ptr<const entities::Texture>& texture, double seconds) {
    Copy& copy = copies_[texture.get()];
    glBindTexture(GL_TEXTURE_2D, copy.texture);
    if (!copy.shown_frame) {
        copy.original = texture;
        gl::set_sampling(GL_TEXTURE_2D, options_, {true, true});
        if (const glm::ivec2 size = texture->frames[0].size; std::min(size.x, size.y) <= largest_crisp)
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }
    if (const std::size_t due = texture->frame_at(seconds); std::exchange(copy.shown_frame, due) != due) {
        const media::Image& image = texture->frames[due];
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.size.x, image.size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     image.pixels.data());
        if (options_.mip_map)
            glGenerateMipmap(GL_TEXTURE_2D);
    }
}

void EntityTextures::forget_unused() {
    std::erase_if(copies_, [](const auto& entry) { return entry.second.original.expired(); });
}

} // namespace welkin::render
