#include "mesh/shapes/draw_types.h"

#include <glm/vec4.hpp>

namespace welkin::mesh {
namespace {

constexpr float sixteenth = 1.0F / 16;

/// For each side, the left, top, right and bottom of its part of the tile, in sixteenths.
using Cuts = std::array<glm::vec4, 6>;
constexpr Cuts post_cuts{
    {{6, 6, 10, 10}, {6, 6, 10, 10}, {0, 0, 4, 16}, {4, 0, 8, 16}, {8, 0, 12, 16}, {12, 0, 16, 16}}};
constexpr Cuts east_cuts{
    {{0, 2, 16, 4}, {0, 4, 16, 6}, {6, 6, 8, 8}, {10, 10, 12, 12}, {0, 8, 16, 10}, {0, 14, 16, 16}}};
constexpr Cuts north_cuts{{{3, 1, 5, 5}, {4, 1, 6, 5}, {0, 9, 16, 11}, {0, 6, 16, 8}, {6, 6, 8, 8}, {10, 10, 12, 12}}};

/// `turned` lays the wood's grain upright.
void add_timber(Shape& shape, const ShapeRequest& request, const content::Box& sixteenths, const Cuts& cuts,
                bool turned) {
    const std::size_t first = shape.pieces.size();
    add_box(shape, {sixteenths.min * sixteenth, sixteenths.max * sixteenth}, same_tile_all_round(request.look.tiles[0]),
            request.lighting);
    for (const world::Side side : world::sides) {
        const glm::vec4 cut = cuts[side] * sixteenth;
        std::array<glm::vec2, 4>& uvs = shape.pieces[first + side].patch.uvs;
        uvs = {{{cut.x, cut.y}, {cut.z, cut.y}, {cut.z, cut.w}, {cut.x, cut.w}}};
        if (turned)
            for (glm::vec2& uv : uvs)
                uv = {1 - uv.y, uv.x};
    }
}

} // namespace

std::uint32_t fence_context(const Placement& place) {
    const auto is_fence = [&](world::Side side) {
        return place.look(world::side_steps[side]).draw_type == content::DrawType::fencelike;
    };
    return is_fence(world::east) | is_fence(world::north) << 1;
}

Shape build_fence(const ShapeRequest& request) {
    Shape shape;
    add_timber(shape, request, {{-2, -8, -2}, {2, 8, 2}}, post_cuts, true);
    // Each fence draws the whole of the bars to its east and north.
    for (const float height : {4.0F, -4.0F}) {
        if (request.context & 1)
            add_timber(shape, request, {{2, height - 1, -1}, {14, height + 1, 1}}, east_cuts, false);
        if (request.context & 2)
            add_timber(shape, request, {{-1, height - 1, 2}, {1, height + 1, 14}}, north_cuts, false);
    }
    return shape;
}

} // namespace welkin::mesh
