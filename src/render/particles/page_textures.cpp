#include "render/particles/page_textures.h"

namespace welkin::render {

void PageTextures::bind(const particles::Page& page) {
    const auto [found, is_new] = mirrors_.try_emplace(page.weak_from_this());
    Mirror& mirror = found->second;
    glBindTexture(GL_TEXTURE_2D, mirror.texture);
    if (is_new) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, page.size.x, page.size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
            glTexParameteri(GL_TEXTURE_2D, filter, GL_NEAREST);
        for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
            glTexParameteri(GL_TEXTURE_2D, wrap, GL_CLAMP_TO_EDGE);
    }
    for (; mirror.patches < page.patches.size(); ++mirror.patches) {
        const auto& [corner, image] = page.patches[mirror.patches];
        glTexSubImage2D(GL_TEXTURE_2D, 0, corner.x, corner.y, image.size.x, image.size.y, GL_RGBA, GL_UNSIGNED_BYTE,
                        image.pixels.data());
    }
}

void PageTextures::forget_dead_pages() {
    std::erase_if(mirrors_, [](const auto& entry) { return entry.first.expired(); });
}

} // namespace welkin::render
