#include "distant/summary.h"

#include "distant/swatches.h"

namespace welkin::distant {
namespace {

constexpr glm::ivec3 last_cell(Region::cells - 1);

/// Caves make many faces that nobody sees from outside. Filled with black, they make none, and their mouths stay dark.
void fill_if_unlit(Cells& cells) {
    bool lit = false;
    bool has_ground = false;
    world::for_each_position({}, last_cell, [&](glm::ivec3 place) {
        lit |= cells[place].light != 0;
        has_ground |= cells[place].height > 0;
    });
    if (!lit && has_ground)
        world::for_each_position({}, last_cell, [&](glm::ivec3 place) { cells[place].height = Region{}.cell_size(); });
}

} // namespace

void Cells::take_in(Region child, const Cells& cells) {
    const glm::ivec3 first = (child.position & 1) * (Region::cells / 2);
    world::for_each_position({}, last_cell / 2, [&](glm::ivec3 place) {
        std::array<Cell, 8> parts;
        for (int part = 0; part < 8; ++part)
            parts[part] = cells[place * 2 + Region::octant(part)];
        (*this)[first + place] = merged(parts, child.cell_size());
    });
}

Cells cells_of(const world::Block& block, const Swatches& swatches) {
    Cells cells;
    std::array<std::array<world::Node, world::block_size>, 4> rows;
    std::array<world::Node, 8> last_nodes;
    std::optional<Cell> last;
    world::for_each_position({}, last_cell, [&](glm::ivec3 place) {
        if (place.x == 0)
            for (int row = 0; row < 4; ++row)
                block.copy_row(place * 2 + Region::octant(2 * row), rows[row]);
        std::array<world::Node, 8> nodes;
        for (int part = 0; part < 8; ++part)
            nodes[part] = rows[part / 2][2 * place.x + part % 2];
        // Most cells are all air or all rock, like the one before.
        if (!last || std::memcmp(nodes.data(), last_nodes.data(), sizeof nodes) != 0) {
            std::array<Cell, 8> parts;
            std::ranges::transform(nodes, parts.begin(), [&](world::Node node) { return swatches.cell_of(node); });
            last = merged(parts, 1);
            last_nodes = nodes;
        }
        cells[place] = *last;
    });
    fill_if_unlit(cells);
    return cells;
}

Summary::Summary(const Cells& cells) {
    for (const Cell& cell : cells.cells_) {
        if (runs_.empty() || runs_.back().cell != cell)
            runs_.push_back({cell, 0});
        ++runs_.back().length;
    }
    runs_.shrink_to_fit();
}

void Summary::unpack(Cells& cells) const {
    Cell* next = cells.cells_.data();
    for (const auto& [cell, length] : runs_)
        next = std::fill_n(next, length, cell);
    std::fill(next, cells.cells_.data() + cells.cells_.size(), Cell{});
}

} // namespace welkin::distant
