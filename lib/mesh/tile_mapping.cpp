#include "mesh/tile_mapping.h"

#include "world/orientation.h"

namespace welkin::mesh {

TileMapping map_unrotated(const Tile& tile, world::Side side) {
    return {&tile, face_axes[side].right, face_axes[side].down};
}

TileMapping map_tile(const NodeLook& look, std::uint8_t param2, world::Side side) {
    if (look.definition->param2 == content::Param2::none)
        return map_unrotated(look.tiles[side], side);
    const glm::mat3& rotation = world::cube_rotation(look.definition->param2, param2);
    const world::Side own_side = world::side_towards(glm::vec3(world::side_steps[side]) * rotation);
    const TileMapping own = map_unrotated(look.tiles[own_side], own_side);
    if (own.tile->world_span != 0)
        return map_unrotated(*own.tile, side);
    return {own.tile, rotation * own.right, rotation * own.down};
}

Patch box_patch(const content::Box& box, world::Side side, const TileMapping& mapping, const Lighting& lighting) {
    Patch patch{.positions = face_of(box.min, box.max, side),
                .tile = mapping.tile,
                .facing = side,
                .axis_aligned = true,
                .back = mapping.tile->two_sided};
    for (int corner = 0; corner < 4; ++corner)
        patch.uvs[corner] = mapping.uv_at(patch.positions[corner]);
    patch.shades.fill(lighting.shade(world::side_steps[side]));
    return patch;
}

void align_to_world(std::array<glm::vec2, 4>& uvs, int span, world::Side side, glm::ivec3 node) {
    const auto place_along = [&](glm::ivec3 axis) {
        const glm::ivec3 terms = axis * node + glm::min(axis, 0);
        return static_cast<float>(((terms.x + terms.y + terms.z) % span + span) % span);
    };
    const glm::vec2 place(place_along(face_axes[side].right), place_along(face_axes[side].down));
    for (glm::vec2& uv : uvs)
        uv = (uv + place) / static_cast<float>(span);
}

} // namespace welkin::mesh
