#pragma once

#include "clouds/pattern.h"

#include <vector>

namespace welkin::clouds {

/// The cap is the top or the underside, whichever the eye can see. The others are named by their normal's axis.
enum class Face : std::int8_t { cap, x_side, z_side };

struct Vertex {
    // In cells, from the low corner of the eye's cell.
    std::int8_t x;
    std::int8_t z;
    std::int8_t at_top; ///< 0 or 1, on a side.
    Face face;
};
static_assert(sizeof(Vertex) == 4);

constexpr int vertices_per_quad = 6;

/// The faces that point at an eye in one cell, wherever it is in that cell, and however high and thick the deck is.
///
/// Ring n is the cells that are n steps along the axes from the eye's. A line of sight meets the rings in turn, so
/// they give the order from back to front.
struct Mesh {
    /// Triangles: the sides from the outermost ring inwards, then the cap from the eye outwards.
    std::vector<Vertex> vertices;
    /// For each ring, how many vertices belong to the sides of that ring and those outside it.
    std::vector<int> side_ends;
    /// For each quad of the cap, how many cells away over the ground any of it can be.
    std::vector<float> cap_reaches;
};

/// `radius` is in cells, up to Options::max_radius.
Mesh build_mesh(const Pattern& pattern, Cell center, int radius);

} // namespace welkin::clouds
