#include "mesh/volume.h"

#include <algorithm>

namespace welkin::mesh {

using world::block_size;

void Volume::load(const world::Neighborhood& blocks) {
    copy_nodes(blocks);
    liquids_seen_.reset();
    for (int z = -1; z <= block_size; ++z)
        for (int y = -1; y <= block_size; ++y) {
            // In rock, sea and sky, most rows are like the one below.
            const world::Node* cells = &nodes_[index_of({-1, y, z})];
            const bool repeats =
                y > -1 && std::memcmp(cells, cells - side, (block_size + 2) * sizeof(world::Node)) == 0;
            rows_[z + 1][y + 1] = repeats ? row(y - 1, z) : classify(y, z);
        }
}

void Volume::single_out(glm::ivec3 cell) {
    const Row own = row(cell.y, cell.z);
    for (auto& slice : rows_)
        for (Row& other : slice)
            other.cubes = other.shapes = 0;
    Row& kept = rows_[cell.z + 1][cell.y + 1];
    kept.cubes = own.cubes & 2U << cell.x;
    kept.shapes = own.shapes & 2U << cell.x;
}

void Volume::copy_nodes(const world::Neighborhood& blocks) {
    for (int z = -margin; z < block_size + margin; ++z)
        for (int y = -margin; y < block_size + margin; ++y) {
            const glm::ivec3 step = world::block_around({0, y, z}) + 1;
            const glm::ivec3 place = world::place_in_block({0, y, z});
            const auto holder = [&](int x) -> const world::Block& {
                const std::shared_ptr<const world::Block>& block = blocks[(step.z * 3 + step.y) * 3 + x];
                return block ? *block : unloaded_;
            };
            world::Node* cells = &nodes_[index_of({0, y, z})];
            holder(0).copy_row({block_size - margin, place.y, place.z}, {cells - margin, margin});
            holder(1).copy_row(place, {cells, block_size});
            holder(2).copy_row(place, {cells + block_size, margin});
        }
}

Volume::Row Volume::classify(int y, int z) {
    const world::Node* cells = &nodes_[index_of({-1, y, z})];
    Row row;
    // Rows are mostly long runs of one node, so each run is looked up once.
    for (int start = 0, end = 1; start < block_size + 2; start = end++) {
        const content::ContentId content = cells[start].content;
        while (end < block_size + 2 && cells[end].content == content)
            ++end;
        const std::uint32_t run = (1U << end) - (1U << start);
        const Traits traits = appearance_.traits(content);
        row.opaque |= traits.hides_neighbors ? run : 0;
        row.unloaded |= content == content::ignore_id ? run : 0;
        row.cubes |= traits.cube ? run : 0;
        row.shapes |= traits.shaped ? run : 0;
        row.liquids |= traits.liquid != 0 ? run : 0;
        liquids_seen_[traits.liquid] = true;
        row.may_hold_water |= traits.may_hold_water ? run : 0;
    }
    return row;
}

} // namespace welkin::mesh
