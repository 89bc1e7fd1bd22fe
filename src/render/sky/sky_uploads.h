#pragma once

#include "render/gl/object.h"
#include "render/sky/sky_shape.h"

#include <unordered_map>

namespace welkin::render {

/// The GL copies of shapes and textures, each kept for as long as its original lives.
class SkyUploads {
public:
    /// Call before anything else in a frame, since a new original may have a dead one's address.
    void drop_dead();

    /// Binds its vertex array and its own indices.
    void bind(const std::shared_ptr<const SkyShape>& shape);
    /// Binds it to the active unit.
    void bind(const std::shared_ptr<const media::Image>& image);

private:
    struct Shape {
        std::weak_ptr<const void> original;
        gl::VertexArray layout;
        gl::Buffer vertices;
        gl::Buffer skins;
        gl::Buffer indices;
    };
    struct Texture {
        std::weak_ptr<const void> original;
        gl::Texture texture;
    };

    std::unordered_map<const SkyShape*, Shape> shapes_;
    std::unordered_map<const media::Image*, Texture> textures_;
};

/// Gives the buffer new contents, and leaves it bound.
template <typename Element>
void fill_buffer(GLenum target, GLuint buffer, const std::vector<Element>& elements, GLenum usage) {
    glBindBuffer(target, buffer);
    glBufferData(target, static_cast<GLsizeiptr>(elements.size() * sizeof(Element)), elements.data(), usage);
}

} // namespace welkin::render
