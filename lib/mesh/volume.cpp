#include "mesh/volume.h"

#include <algorithm>

namespace welkin::mesh {

using world::block_size;

void Volume::load(const world::Neighborhood& blocks) {
    copy_nodes(blocks);
    for (int z = -1; z <= block_size; ++z)
        for (int y = -1; y <= block_size; ++y)
            rows_[z + 1][y + 1] = classify(y, z);
}

void Volume::copy_nodes(const world::Neighborhood& blocks) {
    const auto* block = blocks.data();
    world::for_each_position(glm::ivec3(-1), glm::ivec3(1), [&](glm::ivec3 step) {
        const glm::ivec3 first = glm::max(step * block_size, -margin);
        const glm::ivec3 last = glm::min((step + 1) * block_size, block_size + margin) - 1;
        world::for_each_position(first, {first.x, last.y, last.z}, [&](glm::ivec3 cell) {
            const std::span row(&nodes_[index_of(cell)], last.x - first.x + 1);
            if (*block)
                (*block)->copy_row(world::place_in_block(cell), row);
            else
                std::fill(row.begin(), row.end(), world::Node{});
        });
        ++block;
    });
}

Volume::Row Volume::classify(int y, int z) const {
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
        row.may_hold_water |= traits.may_hold_water ? run : 0;
    }
    return row;
}

} // namespace welkin::mesh
