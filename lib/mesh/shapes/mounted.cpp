#include "mesh/shapes/draw_types.h"

#include "world/orientation.h"

namespace welkin::mesh {
namespace {

using world::turn;
using world::x_axis;
using world::y_axis;
using world::z_axis;

world::Mount mount_of(const ShapeRequest& request) {
    return world::wall_mount(request.look.definition->param2, request.param2).value_or(world::Mount{});
}

Shape two_sided(Patch patch) {
    patch.back = true;
    return {{{patch}}};
}

} // namespace

Shape build_sign(const ShapeRequest& request) {
    constexpr float from_center = 7.0F / 16;
    const float half = request.look.definition->visual_scale / 2;
    const Patch on_east_wall =
        sheet(request.look.tiles[0], face_of({from_center, -half, -half}, {from_center, half, half}, world::west));

    const auto [side, turned] = mount_of(request);
    const float tilt = 90.0F * static_cast<float>(world::side_steps[side].y);
    const glm::mat3 rotation =
        tilt == 0 ? world::turn_east_to(side) : turn(x_axis, z_axis, turned ? tilt : 0) * turn(x_axis, y_axis, tilt);
    return two_sided(placed(on_east_wall, rotation));
}

Shape build_torch(const ShapeRequest& request) {
    const auto [side, turned] = mount_of(request);
    const float half = request.look.definition->visual_scale / 2;
    const Tile& tile = request.look.tiles[side == world::down ? 0 : side == world::up ? 1 : 2];
    const Patch upright = sheet(tile, face_of({-half, -half, 0}, {half, half, 0}, world::south));

    // At any scale, one edge touches what it hangs on.
    const glm::vec3 offset = glm::vec3(world::side_steps[side]) * (0.5F - half);
    if (world::axis_of(side) != y_axis)
        return two_sided(placed(upright, world::turn_east_to(side), offset));
    return two_sided(placed(upright, turn(x_axis, z_axis, (side == world::down) != turned ? 45 : -45), offset));
}

} // namespace welkin::mesh
