#include "mesh/sight_lines.h"

namespace welkin::mesh {
namespace {

constexpr int size = world::block_size;

/// Flood fills the open cells a row at a time.
class Flood {
public:
    explicit Flood(const Volume& volume) {
        for (int z = 0; z < size; ++z)
            for (int y = 0; y < size; ++y)
                dry_[z * size + y] = ~volume.row(y, z).opaque >> 1 & 0xffff;
    }

    bool has_dry_cells(int row) const { return dry_[row] != 0; }

    /// Fills the space around the row's first dry cell, and gives a bit for each side of the block that it touches.
    std::uint8_t fill_from(int start) {
        unsigned touched = 0;
        enter(start, dry_[start] & -dry_[start]);
        while (pending_count_ > 0) {
            const auto [row, cells] = pending_[--pending_count_];
            const auto spread = [&, row = row, cells = cells](bool at_edge, world::Side side, int step) {
                if (at_edge)
                    touched |= 1U << side;
                else
                    enter(row + step, cells);
            };
            touched |= (cells >> (size - 1)) << world::east | (cells & 1U) << world::west;
            spread(row % size == size - 1, world::up, 1);
            spread(row % size == 0, world::down, -1);
            spread(row / size == size - 1, world::north, size);
            spread(row / size == 0, world::south, -size);
        }
        return touched;
    }

private:
    void enter(int row, unsigned seeds) {
        const unsigned dry = dry_[row];
        unsigned cells = seeds & dry;
        if (cells == 0)
            return;
        for (unsigned before = 0; cells != before;) {
            before = cells;
            cells |= (cells << 1 | cells >> 1) & dry;
        }
        dry_[row] = dry & ~cells;
        pending_[pending_count_++] = {static_cast<std::uint16_t>(row), static_cast<std::uint16_t>(cells)};
    }

    struct Run {
        std::uint16_t row;
        std::uint16_t cells;
    };
    std::array<unsigned, size * size> dry_;
    /// A row has at most eight runs, and each is entered once.
    std::array<Run, size * size * 8> pending_;
    int pending_count_ = 0;
};

} // namespace

SightLines find_sight_lines(const Volume& volume) {
    Flood flood(volume);
    SightLines lines{};
    for (int row = 0; row < size * size; ++row)
        while (flood.has_dry_cells(row)) {
            const std::uint8_t touched = flood.fill_from(row);
            for (const world::Side side : world::sides)
                if (touched >> side & 1)
                    lines[side] |= touched;
        }
    return lines;
}

} // namespace welkin::mesh
