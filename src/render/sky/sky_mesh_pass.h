#pragma once

#include "render/sky/sky_painter.h"

namespace welkin::render {

/// Draws a mesh layer, so that it sorts within itself and leaves no trace in depth or stencil.
class SkyMeshPass {
public:
    /// Starts from the sky's usual state, with everything at far depth and no depth writes, and returns to it.
    void draw(SkyPainter& painter, const SkyFrame& frame, const SkyDraw& draw);

private:
    struct Triangle {
        float distance_squared;
        int first_index;
        const SkyPart* part;
    };

    void draw_sorted(SkyPainter& painter, const SkyFrame& frame, const SkyDraw& draw);
    void sort_triangles(const SkyFrame& frame, const SkyDraw& draw);

    // Kept between frames for their memory alone.
    std::vector<const SkyPart*> with_depth_;
    std::vector<const SkyPart*> blended_;
    std::vector<glm::vec3> positions_;
    std::vector<Triangle> triangles_;
    std::vector<std::uint32_t> indices_;
    gl::Buffer sorted_indices_;
};

} // namespace welkin::render
