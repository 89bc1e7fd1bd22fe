#pragma once

#include "world/grid.h"

namespace welkin::mesh {

/// A quad whose corners all have a greater squared distance lies wholly past `horizon`. Its middle may be nearer than
/// its corners, but not by more than a block allows.
constexpr float squared_corner_limit(float horizon) {
    constexpr float half_diagonal_squared = 3 * world::block_size * world::block_size / 4.0F;
    return horizon * horizon + half_diagonal_squared;
}

} // namespace welkin::mesh
