#include "mesh/cubes.h"

#include "mesh/tile_mapping.h"

namespace welkin::mesh {
namespace {

using content::DrawType;
using world::Side;

TileMapping mapping_of(const NodeLook& look, std::uint8_t param2, Side side) {
    return look.draw_type == DrawType::glasslike ? map_unrotated(look.tiles[0], side) : map_tile(look, param2, side);
}

/// The cubes of a row whose neighbour on `side` doesn't hide them.
std::uint32_t exposed_cubes(const Volume& volume, int y, int z, Side side) {
    const Volume::Row& own = volume.row(y, z);
    const std::uint32_t opaque = volume.beside(y, z, side, [](const Volume::Row& row) { return row.opaque; });
    const std::uint32_t unloaded = volume.beside(y, z, side, [](const Volume::Row& row) { return row.unloaded; });
    // Ground is most likely to go on past the edge of what is loaded, so no wall is drawn there.
    return own.cubes & ~opaque & ~(own.opaque & unloaded);
}

void collect_face(Workbench& bench, glm::ivec3 cell, Side side) {
    const int index = Volume::index_of(cell);
    const world::Node node = bench.volume.node(index);
    const Traits traits = bench.appearance.traits(node.content);
    const std::uint32_t kind = node.content | (node.param2 & traits.param2_mask) << 16;
    if (traits.hides_neighbors)
        return bench.merger.add(cell, {kind, bench.lighting.outside_face(index, side)});

    const bool is_glass = bench.appearance.look(node.content).draw_type == DrawType::glasslike;
    if (is_glass && bench.volume.node(cell + world::side_steps[side]).content == node.content)
        return;
    bench.merger.add(cell, {kind, bench.lighting.own_face(index, side)});
}

/// Where a neighbour's corner lies along a long edge, rounding opens cracks to the sky. One step of overlap seals them.
void close_cracks(Patch& patch, Side side) {
    glm::vec3 step(1.0F / Vertex::steps_per_node);
    step[world::axis_of(side)] = 0;
    const std::array<glm::vec3, 4> outwards = face_of(-step, step, side);
    for (int corner = 0; corner < 4; ++corner)
        patch.positions[corner] += outwards[corner];
}

void emit_rectangle(Workbench& bench, const FaceMerger::Face& face, glm::ivec3 first, glm::ivec3 last, Side side) {
    const world::Node node = face.node();
    const NodeLook& look = bench.appearance.look(node.content);
    const content::Box box{glm::vec3(-0.5F), glm::vec3(last - first) + 0.5F};
    Patch patch = box_patch(box, side, mapping_of(look, node.param2, side), bench.lighting);
    patch.back &= !bench.appearance.traits(node.content).hides_neighbors;
    if (look.waving == content::Waving::leaves && look.draw_type != DrawType::plantlike_rooted)
        patch.waves.fill(Wave::sway);
    if (patch.tile->world_span > 1)
        align_to_world(patch.uvs, patch.tile->world_span, side, bench.sink.first_node() + first);
    if (first != last)
        close_cracks(patch, side);
    bench.sink.add(patch, face.lights, bench.owner(first, node));
}

} // namespace

[[gnu::flatten]] void mesh_cubes(Workbench& bench) {
    for (const Side side : world::sides) {
        bench.merger.begin(side);
        bench.volume.for_each_cell(
            0, [&](int y, int z) { return exposed_cubes(bench.volume, y, z, side); },
            [&](glm::ivec3 cell) { collect_face(bench, cell, side); });

        const auto may_merge = [&](const FaceMerger::Face& face) {
            const world::Node node = face.node();
            const NodeLook& look = bench.appearance.look(node.content);
            const Tile& tile = *mapping_of(look, node.param2, side).tile;
            // Translucent faces are ordered cell by cell, and swaying ones bend at every corner.
            return bench.merge_faces && tile.repeats && !tile.is_translucent() &&
                   look.waving != content::Waving::leaves;
        };
        bench.merger.flush(may_merge, [&](const FaceMerger::Face& face, glm::ivec3 first, glm::ivec3 last) {
            emit_rectangle(bench, face, first, last, side);
        });
    }
}

} // namespace welkin::mesh
