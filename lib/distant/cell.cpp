#include "distant/cell.h"

namespace welkin::distant {
namespace {

struct Column {
    int height;
    const Cell* top;
    bool is_pillar = false; ///< Of one opaque node throughout.
};

Column column_of(const Cell& lower, const Cell& upper, int size) {
    if (upper.height > 0)
        return {size + upper.height, &upper, upper.sealed && upper == lower};
    return {lower.height, &surface_of(lower, upper, size)};
}

} // namespace

Cell merged(const std::array<Cell, 8>& parts, int size) {
    std::array<Column, 4> columns{column_of(parts[0], parts[2], size), column_of(parts[1], parts[3], size),
                                  column_of(parts[4], parts[6], size), column_of(parts[5], parts[7], size)};
    const auto order = [&](int first, int second) {
        if (columns[first].height < columns[second].height)
            std::swap(columns[first], columns[second]);
    };
    order(0, 1), order(2, 3), order(0, 2), order(1, 3), order(1, 2);

    // The second tallest keeps a wall or a crown of leaves at every level. A trunk lasts for the first, where a tree
    // would be seen to float without it.
    const Column& tallest = columns[0];
    const Column& chosen = size == 1 && tallest.is_pillar && columns[1].height < tallest.height ? tallest : columns[1];
    Cell cell = chosen.height > 0 || tallest.height == 0 ? *chosen.top : *tallest.top;
    cell.height = chosen.height;
    cell.sealed = true;
    for (const Cell& part : parts) {
        cell.light = brighter(cell.light, part.light);
        // Cells of two nodes are the finest that are drawn as cells, and there even water and leaves are opaque.
        cell.sealed &= size == 2 ? part.height == size : part.sealed;
    }
    return cell;
}

} // namespace welkin::distant
