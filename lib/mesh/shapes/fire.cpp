#include "mesh/shapes/draw_types.h"

#include "world/orientation.h"

namespace welkin::mesh {

using world::turn;
using world::x_axis;
using world::y_axis;
using world::z_axis;

/// A bit for each side with something to burn on.
std::uint32_t fire_context(const Placement& place) {
    std::uint32_t fuel = 0;
    for (const world::Side side : world::sides) {
        const content::ContentId other = place.node(world::side_steps[side]).content;
        if (other != content::air_id && other != content::ignore_id && other != place.node().content)
            fuel |= 1U << side;
    }
    return fuel;
}

Shape build_fire(const ShapeRequest& request) {
    const float size = request.look.definition->visual_scale;
    const Patch flame =
        sheet(request.look.tiles[0], face_of({-size / 2, -0.5F, 0}, {size / 2, size - 0.5F, 0}, world::south));
    const auto has_fuel = [&](world::Side side) { return (request.context >> side & 1) != 0; };
    const bool stands = has_fuel(world::down) || request.context == 0;

    Shape shape;
    for (const world::Side side : world::horizontal_sides) {
        const glm::mat3 north_to_side = world::turn_east_to(side) * turn(z_axis, x_axis, 90);
        if (stands || has_fuel(side))
            shape.pieces.push_back({placed(placed(flame, turn(y_axis, z_axis, -10), {0, 0, 0.4F}), north_to_side)});
        else if (has_fuel(world::up))
            shape.pieces.push_back(
                {placed(placed(flame, turn(y_axis, z_axis, 70), {0, 0.484F, 0.47F}), north_to_side)});
    }
    if (stands)
        for (const float degrees : {45.0F, -45.0F})
            shape.pieces.push_back({placed(flame, turn(x_axis, z_axis, degrees))});
    return shape;
}

} // namespace welkin::mesh
