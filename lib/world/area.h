#pragma once

#include "world/grid.h"

#include <limits>

namespace welkin::world {

/// The positions from `first` to `last`, both included. It starts empty.
struct Area {
    glm::ivec3 first{std::numeric_limits<int>::max()};
    glm::ivec3 last{std::numeric_limits<int>::min()};

    bool empty() const { return first.x > last.x || first.y > last.y || first.z > last.z; }
    glm::ivec3 size() const { return last - first + 1; }
    bool contains(glm::ivec3 position) const {
        return glm::min(glm::max(position, first), last) == position && !empty();
    }
    void include(glm::ivec3 position) { *this = {glm::min(first, position), glm::max(last, position)}; }
    Area grown(int margin) const { return {first - margin, last + margin}; }
    /// The blocks that hold these nodes.
    Area blocks() const { return {block_around(first), block_around(last)}; }
    bool operator==(const Area&) const = default;
};

} // namespace welkin::world
