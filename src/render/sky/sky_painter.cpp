#include "render/sky/sky_painter.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace welkin::render {
namespace {

using sky::Blending;
using Kind = SkyShape::Kind;

constexpr int joints_unit = 1;
constexpr float far_below = -1e30F;

/// The framebuffer's alpha is left as it is.
void blend(GLenum source, GLenum destination, GLenum equation = GL_FUNC_ADD) {
    glEnable(GL_BLEND);
    glBlendEquationSeparate(equation, GL_FUNC_ADD);
    glBlendFuncSeparate(source, destination, GL_ZERO, GL_ONE);
}

void blend(Blending blending) {
    switch (blending) {
    case Blending::additive: blend(GL_ONE, GL_ONE); break;
    case Blending::multiply: blend(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA); break;
    case Blending::screen: blend(GL_ONE, GL_ONE_MINUS_SRC_COLOR); break;
    case Blending::subtract: blend(GL_ONE, GL_ONE, GL_FUNC_REVERSE_SUBTRACT); break;
    default: blend(GL_ONE, GL_ONE_MINUS_SRC_ALPHA); break;
    }
}

/// The scale and offset that turn a texel's alpha into its coverage, before clamping.
glm::vec2 coverage_rule(Blending blending) {
    constexpr float steep = 65536;
    switch (blending) {
    case Blending::opaque: return {0, 1};
    case Blending::alpha_test: return {steep, 1 - steep / 2};
    default: return {1, 0};
    }
}

std::string_view geometry_variant(const SkyShape& shape) {
    switch (shape.kind) {
    case Kind::stars: return "STARS";
    case Kind::gradient: return "GRADIENT";
    case Kind::mesh: return shape.skins.empty() ? "MESH" : "SKINNED";
    default: return {};
    }
}

std::string_view texel_variant(const SkyDraw& draw, const SkyPart& part) {
    if (part.texture)
        return draw.cells == glm::ivec2(1) ? "TEXTURED" : "SHEET";
    return part.fill ? "" : "COLORED";
}

std::string_view output_variant(const SkyFrame& frame, const SkyDraw& draw, const SkyPart& part, bool over_backdrop) {
    if (part.texture && frame.is_opaque(draw, part) && frame.color_of(draw, part) == glm::vec4(1))
        return "VERBATIM";
    if (draw.shape->kind == Kind::mesh && draw.blending == Blending::alpha_test && part.coverage != Coverage::solid)
        return "CUTOUT";
    return over_backdrop ? "BACKDROP" : "";
}

} // namespace

SkyPainter::SkyPainter() {
    for (const bool repeats : {false, true}) {
        for (const bool linear : {false, true}) {
            const GLuint sampler = samplers_[repeats][linear];
            for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
                glSamplerParameteri(sampler, filter, linear ? GL_LINEAR : GL_NEAREST);
            for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
                glSamplerParameteri(sampler, axis, repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
        }
    }
}

void SkyPainter::begin(const SkyFrame& frame, const Camera& camera) {
    frame_ = &frame;
    clip_from_sky_ = camera.clip_from_relative(1, 2);
    uploads_.drop_dead();
    if (!frame.joints.empty()) {
        fill_buffer(GL_TEXTURE_BUFFER, joints_, frame.joints, GL_STREAM_DRAW);
        glActiveTexture(GL_TEXTURE0 + joints_unit);
        glBindTexture(GL_TEXTURE_BUFFER, joints_texture_);
        glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, joints_);
    }
    glActiveTexture(GL_TEXTURE0);
}

void SkyPainter::end() {
    glDisable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glDisable(GL_CLIP_DISTANCE0);
    glBindSampler(0, 0);
    glBindVertexArray(0);
    frame_ = nullptr;
}

void SkyPainter::cover_viewport(const gl::Program& program, glm::vec3 color) {
    program.use();
    program.set("u_fill", glm::vec4(color, 1));
    glDisable(GL_CLIP_DISTANCE0);
    glBindVertexArray(no_vertices_);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void SkyPainter::fill(glm::vec3 color) {
    glDisable(GL_BLEND);
    cover_viewport(fill_, color);
}

void SkyPainter::wash(const sky::Wash& wash) {
    const bool subtracts = std::min({wash.add.r, wash.add.g, wash.add.b}) < 0;
    blend(GL_ONE, GL_CONSTANT_COLOR, subtracts ? GL_FUNC_REVERSE_SUBTRACT : GL_FUNC_ADD);
    glBlendColor(wash.keep.r, wash.keep.g, wash.keep.b, 1);
    cover_viewport(fill_, glm::abs(wash.add));
}

void SkyPainter::picture(GLuint texture, float share) {
    if (!picture_)
        picture_.emplace("sky/fill", std::vector<std::string_view>{"PICTURE"});
    if (share < 1) {
        blend(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
        glBlendColor(0, 0, 0, share);
    } else {
        glDisable(GL_BLEND);
    }
    glBindTexture(GL_TEXTURE_2D, texture);
    glBindSampler(0, samplers_[false][false]);
    cover_viewport(*picture_, {});
}

const gl::Program& SkyPainter::program(const Variant& variant) {
    if (const auto found = programs_.find(variant); found != programs_.end())
        return found->second;
    std::vector<std::string_view> defines(variant.begin(), variant.end());
    std::erase(defines, "");
    return programs_.try_emplace(variant, "sky/layer", defines).first->second;
}

void SkyPainter::use(const SkyDraw& draw, const SkyPart& part, bool over_backdrop) {
    const std::string_view output = output_variant(*frame_, draw, part, over_backdrop);
    const gl::Program& chosen = program({geometry_variant(*draw.shape), texel_variant(draw, part), output});
    chosen.use();
    place(chosen, draw);
    if (part.texture)
        set_texture(chosen, draw, part);
    set_color(chosen, draw, part, over_backdrop);
    if (frame_->is_opaque(draw, part) || over_backdrop)
        glDisable(GL_BLEND);
    else
        blend(draw.blending);
}

void SkyPainter::place(const gl::Program& program, const SkyDraw& draw) const {
    // There is no far plane. The near one is as far out as the shape allows, as depth is finest close to it.
    const float near = draw.bounds && draw.bounds->radius < 0.5F ? 0.05F : 0.001F;
    glm::mat4 clip_from_sky = clip_from_sky_;
    for (int column = 0; column < 4; ++column)
        clip_from_sky[column].z = clip_from_sky[column].w;
    clip_from_sky[3].z = -2 * near;

    program.set("u_clip_from_sky", clip_from_sky);
    program.set("u_basis", draw.basis);
    program.set("u_origin", draw.origin);
    program.set("u_clip_below", draw.clip_below.value_or(far_below));
    (draw.clip_below ? glEnable : glDisable)(GL_CLIP_DISTANCE0);
    program.set("u_star_size", draw.star_size);
    program.set("u_joints", joints_unit);
    program.set("u_first_joint", draw.first_joint);
}

void SkyPainter::set_texture(const gl::Program& program, const SkyDraw& draw, const SkyPart& part) {
    uploads_.bind(part.texture);
    glBindSampler(0, samplers_[draw.shape->kind == Kind::mesh][draw.linear_filter]);
    program.set("u_gradient_axis", draw.shape->gradient_axis);

    const glm::vec2 size = 1.0F / glm::vec2(draw.cells);
    const glm::vec2 corner = size * glm::vec2(draw.cell);
    const glm::vec2 inset = glm::min(1.0F / glm::vec2(part.texture->size), size) / 2.0F;
    program.set("u_cell", glm::vec4(corner, size));
    program.set("u_cell_limits", glm::vec4(corner + inset, corner + size - inset));
}

void SkyPainter::set_color(const gl::Program& program, const SkyDraw& draw, const SkyPart& part,
                           bool over_backdrop) const {
    const glm::vec4 color = frame_->color_of(draw, part);
    if (part.fill)
        program.set("u_fill", glm::vec4(*part.fill) / 255.0F);
    program.set("u_coverage", coverage_rule(draw.blending));
    if (!over_backdrop) {
        program.set("u_gain", glm::vec4(glm::vec3(color) * color.a, color.a));
        return;
    }
    // Before the clamp, every mode is linear in the texel, so a black one and a white one settle it.
    const glm::vec3 backdrop = frame_->backdrop;
    const auto result = [&](float texel) {
        const sky::Wash wash = sky::Wash::of(glm::vec4(glm::vec3(color) * texel, color.a), draw.blending);
        return wash.add + wash.keep * backdrop;
    };
    program.set("u_backdrop", backdrop);
    program.set("u_gain", glm::vec4(result(1) - result(0), 1));
    program.set("u_loss", backdrop - result(0));
}

void SkyPainter::triangles(int first_index, int index_count) {
    glDrawElements(GL_TRIANGLES, index_count, GL_UNSIGNED_INT, gl::buffer_offset(first_index * sizeof(std::uint32_t)));
}

void SkyPainter::paint(const SkyDraw& draw, const SkyPart& part, bool over_backdrop) {
    use(draw, part, over_backdrop);
    triangles(part.first_index, part.index_count);
}

} // namespace welkin::render
