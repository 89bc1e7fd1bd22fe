#include "raster/figures.h"

#include <glm/geometric.hpp>

namespace welkin::raster {
namespace {

using entities::Vertex;
using Corners = std::array<const Vertex*, 3>;

/// Whether the next triangle completes a parallelogram with `corners`, which are then turned to suit it.
bool completes(Corners& corners, const Corners& next) {
    const auto is_in = [](const Vertex* vertex, const Corners& triangle) {
        return vertex == triangle[0] || vertex == triangle[1] || vertex == triangle[2];
    };
    const auto stranger = [&](const Corners& own, const Corners& other) {
        return !is_in(own[0], other) ? 0 : !is_in(own[1], other) ? 1 : 2;
    };
    const int own = stranger(corners, next);
    const Corners turned{corners[own], corners[(own + 1) % 3], corners[(own + 2) % 3]};
    const auto& [a, b, c] = turned;
    const Vertex* across = next[stranger(next, corners)];
    const auto squared = [](auto vector) { return glm::dot(vector, vector); };
    const bool fits =
        is_in(b, next) && is_in(c, next) && a->normal == b->normal && a->normal == c->normal &&
        a->normal == across->normal && squared(a->uv + across->uv - b->uv - c->uv) < 1e-9F &&
        // To a hundredth of a pixel or so.
        squared(a->from_eye + across->from_eye - b->from_eye - c->from_eye) < 1e-10F * squared(a->from_eye);
    if (fits)
        corners = turned;
    return fits;
}

} // namespace

void pack_figures(const entities::Batcher& figures, const entities::Run& run, std::vector<FigurePack>& packs) {
    const Vertex* vertices = figures.vertices().data();
    const std::uint32_t* indices = &figures.indices()[run.first_index];
    const auto triangle_at = [&](std::uint32_t index) {
        return Corners{&vertices[indices[index]], &vertices[indices[index + 1]], &vertices[indices[index + 2]]};
    };
    for (std::uint32_t index = 0; index < run.count;) {
        FigurePack& pack = packs.emplace_back();
        for (int lane = 0; lane < lanes; ++lane) {
            Corners& corners = pack.corners[lane];
            if (index < run.count) {
                corners = triangle_at(index);
                const bool paired = index + 3 < run.count && completes(corners, triangle_at(index + 3));
                pack.shapes.triangles |= !paired << lane;
                index += paired ? 6 : 3;
            } else {
                corners.fill(pack.corners[0][0]);
            }
            for (int corner = 0; corner < 3; ++corner)
                for (int axis = 0; axis < 3; ++axis)
                    pack.shapes.corners[corner][axis][lane] = corners[corner]->from_eye[axis];
        }
    }
}

} // namespace welkin::raster
