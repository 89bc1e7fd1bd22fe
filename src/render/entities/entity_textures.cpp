#include "render/entities/entity_textures.h"

namespace welkin::render {

void EntityTextures::bind(const std::shared_ptr<const entities::Texture>& texture, double seconds) {
    Copy& copy = copies_[texture.get()];
    glBindTexture(GL_TEXTURE_2D, copy.texture);
    if (!copy.shown_frame) {
        copy.original = texture;
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }
    if (const std::size_t due = texture->frame_at(seconds); std::exchange(copy.shown_frame, due) != due) {
        const media::Image& image = texture->frames[due];
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.size.x, image.size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     image.pixels.data());
    }
}

void EntityTextures::forget_unused() {
    std::erase_if(copies_, [](const auto& entry) { return entry.second.original.expired(); });
}

} // namespace welkin::render
