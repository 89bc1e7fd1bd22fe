#include "mesh/fluids/still_faces.h"

#include "mesh/fluids/liquid_field.h"

namespace welkin::mesh {
namespace {

using world::Side;

constexpr std::uint32_t lowered_bit = 1U << 24;
constexpr std::uint32_t two_sided_bit = 1U << 25;

TileMapping mapping_of(const Workbench& bench, const FaceMerger::Face& face, Side side) {
    return map_tile(bench.appearance.look(face.node().content), face.node().param2, side);
}

void emit(Workbench& bench, const FaceMerger::Face& face, glm::ivec3 first, glm::ivec3 last, Side side) {
    content::Box box{glm::vec3(-0.5F), glm::vec3(last - first) + 0.5F};
    if (face.kind & lowered_bit)
        box.max.y -= 1 - source_height(bench.appearance.options());
    Patch patch = box_patch(box, side, mapping_of(bench, face, side), bench.lighting);
    patch.back = (face.kind & two_sided_bit) != 0;
    if (patch.tile->world_span > 1)
        align_to_world(patch.uvs, patch.tile->world_span, side, bench.sink.first_node() + first);
    bench.sink.add(patch, face.lights, bench.owner(first, face.node()));
}

} // namespace

std::optional<glm::ivec3> StillFaces::middle_of_box() const {
    // In half cells, so that a lowered surface has a height of its own.
    const auto low_of = [](const auto& entry) { return 2 * entry.first; };
    const auto high_of = [](const auto& entry) { return 2 * entry.first + glm::ivec3(1, !entry.second.lowered, 1); };
    glm::ivec3 low(2 * world::block_size);
    glm::ivec3 high(0);
    for (const auto& faces : faces_)
        for (const auto& entry : faces) {
            low = glm::min(low, low_of(entry));
            high = glm::max(high, high_of(entry));
        }
    for (const Side side : world::sides) {
        const int axis = world::axis_of(side);
        for (const auto& entry : faces_[side])
            if (world::sign_of(side) > 0 ? high_of(entry)[axis] != high[axis] : low_of(entry)[axis] != low[axis])
                return std::nullopt;
    }
    return (low + high) / 4;
}

void StillFaces::flush(Workbench& bench) {
    // From anywhere, a box's inner faces are behind its outer ones. So a sea or a tank needs no order of cells.
    const std::optional<glm::ivec3> middle = bench.sink.has_translucent() ? std::nullopt : middle_of_box();
    bench.sink.order_as_one_cell(middle);
    for (const Side side : world::sides) {
        if (faces_[side].empty())
            continue;
        bench.merger.begin(side);
        for (const auto& [cell, face] : faces_[side]) {
            const std::uint8_t param2 = face.node.param2 & bench.appearance.traits(face.node.content).param2_mask;
            const std::uint32_t flags = (face.lowered ? lowered_bit : 0) | (face.two_sided ? two_sided_bit : 0);
            bench.merger.add(cell, {flags | param2 << 16 | face.node.content, face.lights});
        }
        faces_[side].clear();
        const auto may_merge = [&](const FaceMerger::Face& face) {
            const Tile& tile = *mapping_of(bench, face, side).tile;
            return bench.merge_faces && tile.repeats && (middle || !tile.is_translucent());
        };
        bench.merger.flush(may_merge, [&](const FaceMerger::Face& face, glm::ivec3 first, glm::ivec3 last) {
            emit(bench, face, first, last, side);
        });
    }
    bench.sink.order_as_one_cell(std::nullopt);
}

} // namespace welkin::mesh
