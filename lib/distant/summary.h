#pragma once

#include "distant/cell.h"
#include "distant/region.h"

namespace welkin::distant {

class Swatches;

/// A region's cells, laid out to be worked on. At first none was seen.
class Cells {
public:
    Cell& operator[](glm::ivec3 place) { return cells_[index_of(place)]; }
    const Cell& operator[](glm::ivec3 place) const { return cells_[index_of(place)]; }

    /// Replaces the eighth that a child covers, from its cells.
    void take_in(Region child, const Cells& cells);

private:
    friend class Summary;
    /// Layer by layer, as that gives the longest runs.
    static int index_of(glm::ivec3 place) { return (place.y * Region::cells + place.z) * Region::cells + place.x; }

    std::array<Cell, std::size_t{Region::cells} * Region::cells * Region::cells> cells_;
};

Cells cells_of(const world::Block& block, const Swatches& swatches);

/// A region's cells as they are kept: in runs.
class Summary {
public:
    Summary() = default;
    explicit Summary(const Cells& cells);

    void unpack(Cells& cells) const;
    std::size_t bytes() const { return runs_.size() * sizeof(Run); }
    bool operator==(const Summary&) const = default;

private:
    struct Run {
        Cell cell;
        std::uint16_t length;

        bool operator==(const Run&) const = default;
    };
    static_assert(sizeof(Run) == 8);

    std::vector<Run> runs_;
};

} // namespace welkin::distant
