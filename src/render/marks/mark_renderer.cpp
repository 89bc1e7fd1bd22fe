#include "render/marks/mark_renderer.h"

#include "mesh/faces.h"
#include "render/frame.h"
#include "render/marks/marks.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <numbers>

namespace welkin::render {
namespace {

/// Keeps a highlight clear of the faces that it lies on.
constexpr float margin = 0.002F;

/// Drifts slowly through pale hues.
glm::vec3 shimmer(double seconds) {
    constexpr double period = 5;
    const auto turns = static_cast<float>(std::fmod(seconds, period) / period);
    return 0.8F + 0.08F * glm::sin(2 * std::numbers::pi_v<float> * (turns + glm::vec3(0, 0.25F, 0.5F)));
}

/// Core OpenGL needn't draw wide lines, so each is a quad. Its ends are in clip space.
std::array<glm::vec4, 4> widened(glm::vec4 from, glm::vec4 to, float pixels, glm::vec2 viewport) {
    // Behind the eye, the quad's sides would cross.
    if (from.w > to.w)
        std::swap(from, to);
    if (from.w < 0 && to.w > 0)
        from = glm::mix(from, to, from.w / (from.w - to.w));
    const glm::vec2 normal =
        glm::vec2(glm::cross(glm::vec3(from.x, from.y, from.w), glm::vec3(to.x, to.y, to.w))) / viewport;
    const float length = glm::length(normal);
    const glm::vec4 side(length > 0 ? normal / length * pixels / viewport : glm::vec2(0), 0, 0);
    return {from + side * from.w, to + side * to.w, to - side * to.w, from - side * from.w};
}

} // namespace

MarkRenderer::MarkRenderer() {
    glBindVertexArray(layout_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    const auto attribute = [](GLuint location, int count, std::size_t offset) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, count, GL_FLOAT, GL_FALSE, sizeof(Vertex), gl::buffer_offset(offset));
    };
    attribute(0, 4, offsetof(Vertex, clip));
    attribute(1, 2, offsetof(Vertex, uv));
    attribute(2, 3, offsetof(Vertex, color));
}

void MarkRenderer::add_quad(const std::array<glm::vec4, 4>& corners, glm::vec3 color) {
    constexpr std::array<glm::vec2, 4> uvs{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    for (const int corner : {0, 1, 2, 2, 3, 0})
        vertices_.push_back({corners[corner], uvs[corner], color});
}

void MarkRenderer::add_outline(const Highlight& highlight, const glm::mat4& to_clip, glm::vec2 viewport,
                               glm::vec3 light) {
    for (const content::Box& box : highlight.boxes) {
        const auto corner = [&](int bits) {
            return to_clip * glm::vec4(mesh::corner_of(box.min - margin, box.max + margin, bits), 1);
        };
        for (int from = 0; from < 8; ++from)
            for (const int along : {1, 2, 4})
                if ((from & along) == 0)
                    add_quad(widened(corner(from), corner(from | along), highlight.outline_width, viewport),
                             highlight.outline_color * light);
    }
}

void MarkRenderer::add_halo(const Highlight& highlight, const glm::mat4& to_clip, glm::vec3 light) {
    // One box, as overlapping ones would show through each other.
    constexpr float gap = 0.05F + margin;
    content::Box all = highlight.boxes.front();
    for (const content::Box& box : highlight.boxes)
        all = {glm::min(all.min, box.min), glm::max(all.max, box.max)};
    for (const world::Side side : world::sides) {
        std::array<glm::vec4, 4> corners{};
        std::ranges::transform(mesh::face_of(all.min - gap, all.max + gap, side), corners.begin(),
                               [&](glm::vec3 corner) { return to_clip * glm::vec4(corner, 1); });
        add_quad(corners, world::side_steps[side] == highlight.lit_face ? glm::min(1.5F * light, 1.0F) : light);
    }
}

void MarkRenderer::draw(const Frame& frame) {
    if (!frame.marks || !frame.marks->highlight)
        return;
    const Highlight& highlight = *frame.marks->highlight;
    glm::mat4 to_relative(highlight.axes);
    to_relative[3] = glm::vec4(glm::vec3(highlight.position - frame.camera.position), 1);
    const glm::mat4 to_clip = frame.camera.world_clip_from_relative() * to_relative;
    const glm::vec3 light =
        glm::min(frame.daylight * highlight.light.sky + highlight.light.lamps, 1.0F) * shimmer(frame.seconds);

    vertices_.clear();
    if (highlight.halo) {
        add_halo(highlight, to_clip, light);
        (halo_ ? *halo_ : halo_.emplace("marks/highlight", std::vector<std::string_view>{"HALO"})).use();
        textures_.forget_unused();
        textures_.bind(highlight.halo, 0);
    } else {
        add_outline(highlight, to_clip, frame.camera.viewport, light);
        (outline_ ? *outline_ : outline_.emplace("marks/highlight")).use();
        glDisable(GL_CULL_FACE);
    }
    glBindVertexArray(layout_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    glBufferData(GL_ARRAY_BUFFER, std::span(vertices_).size_bytes(), vertices_.data(), GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, vertices_.size());
    glEnable(GL_CULL_FACE);
}

} // namespace welkin::render
