#include "mesh/shapes/shape.h"

#include <algorithm>

namespace welkin::mesh {

void classify(Shape::Piece& piece) {
    constexpr float tolerance = 0.5F / Vertex::steps_per_node;
    Patch& patch = piece.patch;
    const auto& [a, b, c, d] = patch.positions;
    const world::Side side = world::side_towards(glm::cross(c - a, d - b));
    const glm::vec3 low = glm::min(glm::min(a, b), glm::min(c, d));
    const glm::vec3 high = glm::max(glm::max(a, b), glm::max(c, d));
    const int axis = world::axis_of(side);
    patch.facing = side;
    patch.axis_aligned = high[axis] - low[axis] < tolerance;

    const glm::vec3 reach = glm::max(high, -low);
    const bool within_cell = std::max({reach.x, reach.y, reach.z}) < 0.5F + tolerance;
    if (patch.axis_aligned && within_cell && a[axis] * world::sign_of(side) > 0.5F - tolerance)
        piece.against = side;
}

void add_box(Shape& shape, const content::Box& box, const std::array<TileMapping, 6>& mappings,
             const Lighting& lighting) {
    shape.boxes.push_back(box);
    for (const world::Side side : world::sides) {
        const int axis = world::axis_of(side);
        const glm::vec3 size = box.max - box.min;
        if (size[(axis + 1) % 3] == 0 || size[(axis + 2) % 3] == 0)
            continue;
        Shape::Piece piece{box_patch(box, side, mappings[side], lighting)};
        piece.upness.fill(side == world::up ? 1 : 0);
        classify(piece);
        piece.hidden_by_twin = piece.against && size[axis] == 1 && piece.patch.tile->base.pass == Pass::opaque;
        shape.pieces.push_back(piece);
    }
}

std::array<TileMapping, 6> same_tile_all_round(const Tile& tile) {
    std::array<TileMapping, 6> mappings{};
    for (const world::Side side : world::sides)
        mappings[side] = map_unrotated(tile, side);
    return mappings;
}

Patch sheet(const Tile& tile, const std::array<glm::vec3, 4>& corners) {
    return {.positions = corners, .uvs = {{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}, .tile = &tile, .back = tile.two_sided};
}

Patch placed(Patch patch, const glm::mat3& rotation, glm::vec3 offset) {
    for (glm::vec3& position : patch.positions)
        position = rotation * position + offset;
    return patch;
}

} // namespace welkin::mesh
