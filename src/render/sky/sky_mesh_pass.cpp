#include "render/sky/sky_mesh_pass.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace welkin::render {
namespace {

void write_color(bool enabled) {
    glColorMask(enabled, enabled, enabled, enabled);
}

/// Marks the sky's pixels in the stencil, which then stands in for the far-depth test while depth is in use.
void borrow_depth(SkyPainter& painter) {
    glEnable(GL_STENCIL_TEST);
    glStencilMask(0xff);
    glStencilFunc(GL_ALWAYS, 1, 0xff);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    write_color(false);
    painter.fill({});
    write_color(true);

    glStencilFunc(GL_EQUAL, 1, 0xff);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    glStencilMask(0);
    glDepthRange(0, 1);
    glDepthMask(GL_TRUE);
}

/// Puts the marked pixels back at far depth and unmarks them. glClear would ignore the stencil, and wipe the world.
void return_depth(SkyPainter& painter) {
    glDepthRange(1, 1);
    glDepthFunc(GL_ALWAYS);
    glDepthMask(GL_TRUE);
    glStencilMask(0xff);
    glStencilOp(GL_KEEP, GL_KEEP, GL_ZERO);
    write_color(false);
    painter.fill({});
    write_color(true);

    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_FALSE);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    glDisable(GL_STENCIL_TEST);
}

glm::vec3 posed_position(const SkyFrame& frame, const SkyDraw& draw, std::size_t vertex) {
    const glm::vec4 rest(draw.shape->vertices[vertex].position, 1);
    if (draw.shape->skins.empty())
        return rest;
    const SkySkin& skin = draw.shape->skins[vertex];
    glm::vec4 posed(0);
    for (int index = 0; index < 4; ++index)
        if (skin.weights[index] != 0)
            posed += frame.joints[draw.first_joint + skin.joints[index]] * rest * skin.weights[index];
    return posed;
}

} // namespace

void SkyMeshPass::draw(SkyPainter& painter, const SkyFrame& frame, const SkyDraw& draw) {
    const bool all_use_depth = draw.blending == sky::Blending::opaque || draw.blending == sky::Blending::alpha_test;
    with_depth_.clear();
    blended_.clear();
    for (const SkyPart& part : draw.shape->parts)
        if (frame.is_visible(draw, part))
            (all_use_depth || frame.is_opaque(draw, part) ? with_depth_ : blended_).push_back(&part);

    const auto paint = [&](const std::vector<const SkyPart*>& parts) {
        painter.bind(draw);
        for (const SkyPart* part : parts)
            painter.paint(draw, *part);
    };
    if (!with_depth_.empty()) {
        borrow_depth(painter);
        // Only the nearest surface may blend, or a faint mesh would show its own far side.
        if (std::ranges::any_of(with_depth_, [&](const SkyPart* part) { return frame.color_of(draw, *part).a < 1; })) {
            write_color(false);
            paint(with_depth_);
            write_color(true);
        }
        paint(with_depth_);
        glDepthMask(GL_FALSE);
    }
    if (!sky::replaces(draw.blending))
        paint(blended_);
    else if (!blended_.empty())
        draw_sorted(painter, frame, draw);
    if (!with_depth_.empty())
        return_depth(painter);
}

void SkyMeshPass::sort_triangles(const SkyFrame& frame, const SkyDraw& draw) {
    const SkyShape& shape = *draw.shape;
    positions_.resize(shape.vertices.size());
    for (std::size_t vertex = 0; vertex < positions_.size(); ++vertex)
        positions_[vertex] = draw.basis * posed_position(frame, draw, vertex) + draw.origin;

    triangles_.clear();
    for (const SkyPart* part : blended_) {
        for (int first = part->first_index; first < part->first_index + part->index_count; first += 3) {
            const std::uint32_t* corners = &shape.indices[first];
            const glm::vec3 sum = positions_[corners[0]] + positions_[corners[1]] + positions_[corners[2]];
            if (const float distance_squared = glm::dot(sum, sum); std::isfinite(distance_squared))
                triangles_.push_back({distance_squared, first, part});
        }
    }
    std::ranges::sort(triangles_, std::greater(), &Triangle::distance_squared);
}

void SkyMeshPass::draw_sorted(SkyPainter& painter, const SkyFrame& frame, const SkyDraw& draw) {
    sort_triangles(frame, draw);
    indices_.clear();
    for (const Triangle& triangle : triangles_) {
        const auto first = draw.shape->indices.begin() + triangle.first_index;
        indices_.insert(indices_.end(), first, first + 3);
    }
    painter.bind(draw);
    fill_buffer(GL_ELEMENT_ARRAY_BUFFER, sorted_indices_, indices_, GL_STREAM_DRAW);

    const auto count = static_cast<int>(triangles_.size());
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && triangles_[end].part == triangles_[first].part)
            ++end;
        painter.use(draw, *triangles_[first].part);
        SkyPainter::triangles(3 * first, 3 * (end - first));
    }
}

} // namespace welkin::render
