#include "mesh/shapes/draw_types.h"

#include "world/orientation.h"

namespace welkin::mesh {
namespace {

using content::Param2;
using world::turn;
using world::x_axis;
using world::y_axis;
using world::z_axis;

/// Sheets at even angles about the stem. They are a degree off the axes, so that rows of plants don't share a plane.
/// The last three styles are reserved, and draw nothing.
struct Style {
    int sheets;
    float first_degrees;
    float degrees_apart;
    float foot_offset;
    float top_offset;
};
constexpr std::array<Style, 8> styles{
    {{2, 46, -90}, {2, 91, -90}, {3, 121, 120}, {4, 1, 90, 0.25F, 0.25F}, {4, 1, 90, 0, -0.5F}}};

enum MeshOption { style_bits = 7, random_sideways = 8, enlarged = 16, random_down = 32 };

glm::mat3 growing_from(world::Side mount) {
    switch (mount) {
    case world::up: return turn(x_axis, y_axis, 180);
    case world::east: return turn(x_axis, y_axis, 90);
    case world::west: return turn(y_axis, z_axis, 180) * turn(x_axis, y_axis, -90);
    case world::north: return turn(x_axis, y_axis, 90) * turn(y_axis, z_axis, -90);
    case world::south: return turn(x_axis, y_axis, 90) * turn(y_axis, z_axis, 90);
    default: return glm::mat3(1);
    }
}

/// One of 16 steps in 0..1, from the generator that Luanti uses here, so that plants stand where players know them.
float next_sixteenth(std::uint32_t& state) {
    state = state * 1103515245U + 12345U;
    return static_cast<float>(static_cast<std::int32_t>(state) / 65536 & 15) / 16;
}

} // namespace

Shape build_plant(const ShapeRequest& request) {
    const NodeLook& look = request.look;
    const Param2 kind = look.definition->param2;
    const int options = kind == Param2::meshoptions ? request.param2 : 0;
    const Style& style = styles[options & style_bits];
    const float size = look.definition->visual_scale * (options & enlarged ? 1.41421F : 1);
    const float tiles_high = kind == Param2::leveled ? static_cast<float>(request.param2) / 16 : 1;
    const float top = size * tiles_high - 0.5F;

    const bool rooted = look.draw_type == content::DrawType::plantlike_rooted;
    Patch upright = sheet(rooted ? look.special_tiles[0] : look.tiles[0], {{{-size / 2, top, style.top_offset},
                                                                            {size / 2, top, style.top_offset},
                                                                            {size / 2, -0.5F, style.foot_offset},
                                                                            {-size / 2, -0.5F, style.foot_offset}}});
    upright.uvs[2].y = upright.uvs[3].y = tiles_high;

    const auto [side, turned] = world::wall_mount(kind, request.param2).value_or(world::Mount{});
    const world::Side mount = turned ? world::down : side;
    Shape shape{.step = rooted ? -world::side_steps[mount] : glm::ivec3(0),
                .scatters_sideways = (options & random_sideways) != 0,
                .scatters_down = (options & random_down) != 0};
    for (int index = 0; index < style.sheets; ++index) {
        const float degrees = style.first_degrees + style.degrees_apart * static_cast<float>(index) +
                              world::free_rotation_degrees(kind, request.param2);
        shape.pieces.push_back({placed(upright, growing_from(mount) * turn(x_axis, z_axis, degrees))});
    }
    return shape;
}

glm::vec3 scatter(const Shape& shape, glm::ivec3 cell, int piece) {
    glm::vec3 offset(0);
    if (shape.scatters_sideways) {
        std::uint32_t state = cell.y << 16 | cell.x << 8 | cell.z;
        offset.x = 0.29F * (next_sixteenth(state) - 0.5F);
        offset.z = 0.29F * (next_sixteenth(state) - 0.5F);
    }
    if (shape.scatters_down) {
        std::uint32_t state = cell.y << 24 | cell.x << 16 | cell.z << 8 | piece;
        offset.y = -next_sixteenth(state) / 8;
    }
    return offset;
}

} // namespace welkin::mesh
