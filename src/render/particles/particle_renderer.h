#pragma once

#include "render/frame.h"
#include "render/gl/program.h"
#include "render/particles/page_textures.h"
#include "render/translucent_order.h"

namespace welkin::render {

/// Draws a frame's particles, if it has any.
class ParticleRenderer final : public LoosePainter {
public:
    ParticleRenderer();

    /// Comes first, with depth writes on and blending off. The frame must last until all is drawn.
    void draw_cutout(const Frame& frame);
    void add_blended(TranslucentOrder& order);
    void paint(std::span<const std::uint32_t> numbers) override;

private:
    struct Vertex {
        glm::vec3 from_eye;
        glm::vec2 uv;
        media::Pixel color;
        float covers;
    };

    void use(std::optional<gl::Program>& program, const std::vector<std::string_view>& defines);
    void add(const particles::Sprite& sprite);
    /// Draws what has been added, which is all on one page.
    void flush(const particles::Page& page);

    PageTextures pages_;
    gl::Buffer vertex_buffer_;
    gl::Buffer index_buffer_;
    gl::VertexArray layout_;
    std::optional<gl::Program> cutout_;
    std::optional<gl::Program> blended_;

    const Frame* frame_ = nullptr;
    std::vector<Vertex> vertices_;
    std::size_t indexed_quads_ = 0;
};

} // namespace welkin::render
