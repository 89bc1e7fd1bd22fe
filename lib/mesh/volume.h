#pragma once

#include "mesh/appearance.h"
#include "world/map.h"

#include <bit>
#include <bitset>

namespace welkin::mesh {

/// A flat copy of one block with a margin of its neighbours, so that meshing needs no look-ups or bounds checks.
/// Cells are named relative to the block's first node, or by their index.
class Volume {
public:
    /// A change to a node can alter faces this far away: the light needs one, and waterlogging two more.
    static constexpr int margin = 3;
    static constexpr int side = world::block_size + 2 * margin;
    static constexpr int cell_count = side * side * side;

    /// One bit for each cell along x, from bit 0 for x = -1 to bit 17 for x = 16.
    struct Row {
        std::uint32_t opaque = 0;
        std::uint32_t unloaded = 0;
        std::uint32_t cubes = 0;
        std::uint32_t shapes = 0;
        std::uint32_t liquids = 0;
        std::uint32_t may_hold_water = 0;
    };
    static constexpr std::uint32_t own_cells = 0xffff << 1;

    explicit Volume(const Appearance& appearance) : appearance_(appearance) {}

    void load(const world::Neighborhood& blocks);
    /// Leaves only this cell in the rows' `cubes` and `shapes`, so that the rest just hide and light it.
    void single_out(glm::ivec3 cell);

    static constexpr int offset_of(glm::ivec3 step) { return (step.z * side + step.y) * side + step.x; }
    static constexpr int index_of(glm::ivec3 cell) { return offset_of(cell) + offset_of({margin, margin, margin}); }

    world::Node node(int index) const { return nodes_[index]; }
    world::Node node(glm::ivec3 cell) const { return nodes_[index_of(cell)]; }
    Traits traits(int index) const { return appearance_.traits(nodes_[index].content); }
    /// For y and z from -1 to 16.
    const Row& row(int y, int z) const { return rows_[z + 1][y + 1]; }
    /// For each cell of a row, the bit that `select` gives its neighbour on one side.
    template <typename Select>
    std::uint32_t beside(int y, int z, world::Side towards, Select&& select) const {
        const glm::ivec3 step = world::side_steps[towards];
        const std::uint32_t bits = select(row(y + step.y, z + step.z));
        return step.x > 0 ? bits >> 1 : step.x < 0 ? bits << 1 : bits;
    }
    bool has_several_liquids() const { return liquids_seen_.count() - liquids_seen_[0] > 1; }
    const Appearance& appearance() const { return appearance_; }

    /// Visits the cells whose bits `select` sets in their row, within `reach` (0 or 1) of the block.
    template <typename Select, typename Visit>
    void for_each_cell(int reach, Select&& select, Visit&& visit) const {
        for (int z = -reach; z < world::block_size + reach; ++z)
            for (int y = -reach; y < world::block_size + reach; ++y)
                for (std::uint32_t bits = select(y, z) & (reach ? 0x3ffff : own_cells); bits != 0; bits &= bits - 1)
                    visit(glm::ivec3(std::countr_zero(bits) - 1, y, z));
    }

private:
    void copy_nodes(const world::Neighborhood& blocks);
    Row classify(int y, int z);

    const Appearance& appearance_;
    const world::Block unloaded_{world::Node{}};
    std::bitset<256> liquids_seen_;
    std::array<world::Node, cell_count> nodes_;
    std::array<std::array<Row, world::block_size + 2>, world::block_size + 2> rows_;
};

} // namespace welkin::mesh
