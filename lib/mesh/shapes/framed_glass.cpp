#include "mesh/shapes/draw_types.h"

namespace welkin::mesh {
namespace {

using world::Side;
using world::side_steps;

// Distances from the node's centre.
constexpr float frame_inside = 0.438F;
constexpr float pane = 0.497F;

int bit_of(glm::ivec3 step) {
    return (step.z + 1) * 9 + (step.y + 1) * 3 + step.x + 1;
}

bool is_joined(const ShapeRequest& request, glm::ivec3 step) {
    return (request.context >> bit_of(step) & 1) != 0;
}

std::uint8_t options_of(const NodeLook& look, std::uint8_t param2) {
    return look.definition->param2 == content::Param2::glass_liquid_level ? param2 : 0;
}

void add_edge(Shape& shape, const ShapeRequest& request, Side first, Side second) {
    // An edge is drawn where the surface of the joined glass bends, outwards or inwards.
    const int joined = is_joined(request, side_steps[first]) + is_joined(request, side_steps[second]);
    if (joined == (is_joined(request, side_steps[first] + side_steps[second]) ? 2 : 1))
        return;
    content::Box box = content::whole_node;
    for (const Side side : {first, second})
        (world::sign_of(side) > 0 ? box.min : box.max)[world::axis_of(side)] = frame_inside * world::sign_of(side);
    add_box(shape, box, same_tile_all_round(request.look.tiles[0]), request.lighting);
}

void add_liquid(Shape& shape, const ShapeRequest& request, int level) {
    const auto wall = [&](Side side) { return is_joined(request, side_steps[side]) ? pane : frame_inside; };
    const float top = wall(world::up) * (static_cast<float>(level) / 63 * 2 - 1);
    const content::Box box{{-wall(world::west), std::min(-wall(world::down), top), -wall(world::south)},
                           {wall(world::east), top, wall(world::north)}};
    add_box(shape, box, same_tile_all_round(request.look.special_tiles[0]), request.lighting);
}

} // namespace

/// A bit for each neighbour that it joins.
std::uint32_t framed_glass_context(const Placement& place) {
    const std::uint8_t options = options_of(place.look(), place.node().param2);
    const glm::ivec3 reach(options & 128 ? 0 : 1, options & 64 ? 0 : 1, options & 128 ? 0 : 1);
    std::uint32_t joined = 0;
    world::for_each_position(-reach, reach, [&](glm::ivec3 step) {
        const bool is_corner = step.x != 0 && step.y != 0 && step.z != 0;
        if (!is_corner && place.node(step).content == place.node().content)
            joined |= 1U << bit_of(step);
    });
    return joined;
}

Shape build_framed_glass(const ShapeRequest& request) {
    Shape shape;
    for (const Side side : world::sides) {
        for (const Side other : world::sides)
            if (world::axis_of(side) < world::axis_of(other))
                add_edge(shape, request, side, other);
        if (is_joined(request, side_steps[side]))
            continue;
        content::Box inset = content::whole_node;
        inset.min[world::axis_of(side)] = -pane;
        inset.max[world::axis_of(side)] = pane;
        shape.pieces.push_back({box_patch(inset, side, map_unrotated(request.look.tiles[1], side), request.lighting)});
    }
    if (const int level = options_of(request.look, request.param2) % 64; level > 0)
        add_liquid(shape, request, level);
    for (Shape::Piece& piece : shape.pieces)
        piece.hidden_by_twin = false;
    shape.boxes = {content::whole_node};
    return shape;
}

} // namespace welkin::mesh
