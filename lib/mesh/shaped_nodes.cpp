#include "mesh/shaped_nodes.h"

#include "mesh/shapes/draw_types.h"

namespace welkin::mesh {
namespace {

bool is_hidden(Workbench& bench, const Shape& shape, const Shape::Piece& piece, glm::ivec3 cell) {
    if (!piece.against)
        return false;
    const glm::ivec3 other = cell + world::side_steps[*piece.against];
    const world::Node neighbor = bench.volume.node(other);
    if (bench.appearance.traits(neighbor.content).hides_neighbors)
        return true;
    return piece.hidden_by_twin && neighbor.content == bench.volume.node(cell).content &&
           &bench.shapes.at(other) == &shape;
}

void add_shape(Workbench& bench, glm::ivec3 cell) {
    const Shape& shape = bench.shapes.at(cell);
    const Owner owner = bench.owner(cell + shape.step, bench.volume.node(cell));
    const bool is_model = bench.appearance.look(bench.volume.node(cell).content).model != nullptr;
    const CellLight light = bench.lighting.inside(Volume::index_of(owner.cell));
    int number = 0;
    for (const Shape::Piece& piece : shape.pieces) {
        if (is_hidden(bench, shape, piece, cell))
            continue;
        Patch patch = piece.patch;
        if (shape.scatters_sideways || shape.scatters_down)
            patch = placed(patch, glm::mat3(1), scatter(shape, owner.cell, number++));
        if (patch.tile->world_span > 1 && patch.axis_aligned && !is_model)
            align_to_world(patch.uvs, patch.tile->world_span, static_cast<world::Side>(patch.facing),
                           bench.sink.first_node() + cell);
        std::array<Light, 4> lights;
        for (int corner = 0; corner < 4; ++corner)
            lights[corner] = light.at(patch.positions[corner], piece.upness[corner]);
        bench.sink.add(patch, lights, owner);
    }
}

} // namespace

void mesh_shaped_nodes(Workbench& bench) {
    bench.shapes.trim();
    bench.volume.for_each_cell(
        0, [&](int y, int z) { return bench.volume.row(y, z).shapes; },
        [&](glm::ivec3 cell) {
            if (!bench.sink.is_full())
                add_shape(bench, cell);
        });
}

} // namespace welkin::mesh
