#pragma once

#include "render/camera.h"
#include "render/gl/program.h"
#include "render/sky/sky_frame.h"
#include "render/sky/sky_uploads.h"

#include <array>
#include <map>

namespace welkin::render {

/// Colours pixels with the cheapest shader and blending that will do. Which pixels is up to the caller's depth,
/// stencil and scissor state.
class SkyPainter {
public:
    SkyPainter();

    void begin(const SkyFrame& frame, const Camera& camera);
    void end();

    // These cover the viewport.
    void fill(glm::vec3 color);
    void wash(const sky::Wash& wash);
    /// Mixes in a texture of the viewport's size.
    void picture(GLuint texture, float share);

    void bind(const SkyDraw& draw) { uploads_.bind(draw.shape); }
    /// Gets ready to draw a part's triangles. `over_backdrop` takes the frame's backdrop for what is behind them.
    void use(const SkyDraw& draw, const SkyPart& part, bool over_backdrop = false);
    static void triangles(int first_index, int index_count);
    void paint(const SkyDraw& draw, const SkyPart& part, bool over_backdrop = false);

private:
    /// The defines of client/shaders/sky/variants.glsl, each empty if none applies.
    using Variant = std::array<std::string_view, 3>;

    const gl::Program& program(const Variant& variant);
    void place(const gl::Program& program, const SkyDraw& draw) const;
    void set_texture(const gl::Program& program, const SkyDraw& draw, const SkyPart& part);
    void set_color(const gl::Program& program, const SkyDraw& draw, const SkyPart& part, bool over_backdrop) const;
    void cover_viewport(const gl::Program& program, glm::vec3 color);

    const SkyFrame* frame_ = nullptr;
    glm::mat4 clip_from_sky_{1};
    SkyUploads uploads_;
    std::map<Variant, gl::Program> programs_;
    gl::Program fill_{"sky/fill"};
    std::optional<gl::Program> picture_;
    gl::VertexArray no_vertices_;
    std::array<std::array<gl::Sampler, 2>, 2> samplers_; ///< By whether they repeat, then by whether they are linear.
    gl::Buffer joints_;
    gl::Texture joints_texture_;
};

} // namespace welkin::render
