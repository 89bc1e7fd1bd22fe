#pragma once

#include "world/block.h"

namespace welkin::distant {

/// Stands for a cube of nodes, as one kind of node that fills it from the floor up. Heights stay exact however wide
/// cells get, so a sea or a plain has no step where the level changes.
struct Cell {
    /// The node on top. With no height, it is what the cell is too coarse to show, and colours the ground below.
    content::ContentId content = content::ignore_id;
    std::uint8_t param2 = 0;
    std::uint8_t light = 0;  ///< The brightest in it, as in a node's param1.
    std::uint8_t height = 0; ///< In nodes.
    /// It is full at every finer level too, so it hides its neighbours whichever is drawn.
    bool sealed = false;

    bool was_seen() const { return content != content::ignore_id; }
    bool has_node() const { return was_seen() && content != content::air_id; }
    bool operator==(const Cell&) const = default;
};

/// By day and by night.
inline std::uint8_t brighter(std::uint8_t a, std::uint8_t b) {
    return std::max(a & 0xf0, b & 0xf0) | std::max(a & 0x0f, b & 0x0f);
}

/// The node that shows on top of `lower`, in a cell `size` nodes tall under `upper`.
inline const Cell& surface_of(const Cell& lower, const Cell& upper, int size) {
    return lower.height == size && upper.height == 0 && upper.has_node() ? upper : lower;
}

/// One cell for eight, in the order of Region::octant, that are each `size` nodes wide.
Cell merged(const std::array<Cell, 8>& parts, int size);

} // namespace welkin::distant
