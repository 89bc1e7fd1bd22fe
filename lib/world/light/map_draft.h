#pragma once

#include "world/area.h"
#include "world/map.h"

#include <optional>

namespace welkin::world {

/// Working copies of a map's blocks, made as they are reached. Stepping between their nodes needs no hashing, and light
/// that is taken away and then comes back never shows as a change.
class MapDraft {
public:
    /// A node of the draft: the number of its page, then 12 bits for its index in the block.
    using Cell = std::uint32_t;

    MapDraft();

    /// Forgets the last draft. Empty if the position isn't loaded.
    std::optional<Cell> begin(Map& map, glm::ivec3 position);
    /// Writes back the blocks that differ, and gives the bounds of the differences in each.
    std::vector<Area> commit();

    /// Ignore where not loaded, and then not to be written.
    Node& operator[](Cell cell) { return pages_[cell / block_volume]->nodes[cell % block_volume]; }
    /// All the nodes of the cell's block.
    std::span<const Node> block_of(Cell cell) const { return pages_[cell / block_volume]->nodes; }

    Cell neighbor(Cell cell, Side side) {
        const int shift = 4 * axis_of(side);
        const Cell edge = sign_of(side) > 0 ? block_size - 1 : 0;
        if ((cell >> shift) % block_size != edge)
            return cell + sign_of(side) * (1 << shift);
        return page_beside(cell / block_volume, side) * block_volume +
               (cell % block_volume ^ (block_size - 1) << shift);
    }

private:
    struct Page {
        glm::ivec3 position{};
        std::array<std::optional<Cell>, 6> beside;
        std::array<Node, block_volume> nodes;
    };
    /// Stands for every block that isn't loaded.
    static constexpr Cell void_page = 0;

    Cell page_beside(Cell page, Side side);
    Cell page_at(glm::ivec3 position);

    Map* map_ = nullptr;
    std::vector<std::unique_ptr<Page>> pages_; ///< Kept from one draft to the next.
    PositionMap<Cell> used_pages_;
};

} // namespace welkin::world
