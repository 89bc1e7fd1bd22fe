#pragma once

#include "render/entities/entity_textures.h"
#include "render/gl/program.h"

namespace welkin::render {

struct Frame;
struct Highlight;

/// Draws the outline or the halo. Cracks are the terrain's.
class MarkRenderer {
public:
    MarkRenderer();

    /// After all that is solid and the sky, with blending on and depth writes off.
    void draw(const Frame& frame);

private:
    struct Vertex {
        glm::vec4 clip;
        glm::vec2 uv;
        glm::vec3 color;
    };

    void add_quad(const std::array<glm::vec4, 4>& corners, glm::vec3 color);
    void add_outline(const Highlight& highlight, const glm::mat4& to_clip, glm::vec2 viewport, glm::vec3 light);
    void add_halo(const Highlight& highlight, const glm::mat4& to_clip, glm::vec3 light);

    std::optional<gl::Program> outline_;
    std::optional<gl::Program> halo_;
    EntityTextures textures_;
    gl::VertexArray layout_;
    gl::Buffer buffer_;
    std::vector<Vertex> vertices_;
};

} // namespace welkin::render
