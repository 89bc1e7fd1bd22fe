#include "render/sky/sky_uploads.h"

#include <cstddef>

namespace welkin::render {
namespace {

template <typename Vertex>
void describe(GLuint attribute, int components, GLenum type, std::size_t offset) {
    glEnableVertexAttribArray(attribute);
    if (type == GL_UNSIGNED_SHORT)
        glVertexAttribIPointer(attribute, components, type, sizeof(Vertex), gl::buffer_offset(offset));
    else
        glVertexAttribPointer(attribute, components, type, GL_TRUE, sizeof(Vertex), gl::buffer_offset(offset));
}

} // namespace

void SkyUploads::drop_dead() {
    const auto is_dead = [](const auto& entry) { return entry.second.original.expired(); };
    std::erase_if(shapes_, is_dead);
    std::erase_if(textures_, is_dead);
}

void SkyUploads::bind(const std::shared_ptr<const SkyShape>& shape) {
    const auto [entry, is_new] = shapes_.try_emplace(shape.get());
    Shape& copy = entry->second;
    glBindVertexArray(copy.layout);
    if (!is_new) {
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, copy.indices);
        return;
    }
    copy.original = shape;
    fill_buffer(GL_ELEMENT_ARRAY_BUFFER, copy.indices, shape->indices, GL_STATIC_DRAW);
    fill_buffer(GL_ARRAY_BUFFER, copy.vertices, shape->vertices, GL_STATIC_DRAW);
    describe<SkyVertex>(0, 3, GL_FLOAT, offsetof(SkyVertex, position));
    describe<SkyVertex>(1, 2, GL_FLOAT, offsetof(SkyVertex, uv));
    describe<SkyVertex>(2, 4, GL_UNSIGNED_BYTE, offsetof(SkyVertex, color));
    if (!shape->skins.empty()) {
        fill_buffer(GL_ARRAY_BUFFER, copy.skins, shape->skins, GL_STATIC_DRAW);
        describe<SkySkin>(3, 4, GL_UNSIGNED_SHORT, offsetof(SkySkin, joints));
        describe<SkySkin>(4, 4, GL_FLOAT, offsetof(SkySkin, weights));
    }
}

void SkyUploads::bind(const std::shared_ptr<const media::Image>& image) {
    const auto [entry, is_new] = textures_.try_emplace(image.get());
    glBindTexture(GL_TEXTURE_2D, entry->second.texture);
    if (!is_new)
        return;
    entry->second.original = image;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image->size.x, image->size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image->pixels.data());
}

} // namespace welkin::render
