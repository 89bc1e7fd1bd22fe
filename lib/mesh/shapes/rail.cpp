#include "mesh/shapes/draw_types.h"

#include "world/orientation.h"

namespace welkin::mesh {
namespace {

/// Each a quarter turn on from the last. A context has a bit for each that is joined, then one for each that climbs.
constexpr std::array<world::Side, 4> ways{world::north, world::west, world::south, world::east};

struct Piece {
    int tile;
    unsigned joined; ///< When not turned.
};
/// The straight one, which also serves for ends; the curve; the junction; the crossing.
constexpr std::array<Piece, 4> pieces{{{0, 0b0101}, {1, 0b1100}, {2, 0b1101}, {3, 0b1111}}};

struct Layout {
    int tile;
    int quarter_turns;
};

/// The simplest piece that serves every joined way.
Layout level_layout(unsigned joined) {
    for (const Piece& piece : pieces)
        for (int turns = 0; turns < 4; ++turns)
            if ((joined & ~(piece.joined << turns | piece.joined >> (4 - turns))) == 0)
                return {piece.tile, turns};
    return {};
}

} // namespace

std::uint32_t rail_context(const Placement& place) {
    const auto is_rail = [&place](glm::ivec3 step) {
        return place.look(step).draw_type == content::DrawType::raillike &&
               place.look(step).rail_group == place.look().rail_group;
    };
    std::uint32_t context = 0;
    for (int way = 0; way < 4; ++way) {
        const glm::ivec3 step = world::side_steps[ways[way]];
        context |= (is_rail(step) || is_rail(step + world::side_steps[world::down])) << way;
        context |= is_rail(step + world::side_steps[world::up]) << (way + 4);
    }
    return context;
}

Shape build_rail(const ShapeRequest& request) {
    constexpr float above_floor = 1.0F / 64;
    const unsigned climbs = request.context >> 4;
    Layout layout = level_layout(request.context & 0xf);
    for (const int way : {0, 2, 1, 3}) // Of several climbs, the last wins.
        if (climbs >> way & 1)
            layout = {0, way};

    Patch patch = sheet(request.look.tiles[layout.tile], face_of(glm::vec3(-0.5F), {0.5F, -0.5F, 0.5F}, world::up));
    if (climbs != 0)
        patch.positions[0].y = patch.positions[1].y = 0.5F;
    patch.facing = world::up;
    patch.back = true;
    const float degrees = 90.0F * static_cast<float>(layout.quarter_turns);
    return {{{placed(patch, world::turn(world::x_axis, world::z_axis, degrees), {0, above_floor, 0})}}};
}

} // namespace welkin::mesh
