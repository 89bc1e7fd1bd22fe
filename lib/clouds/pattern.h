#pragma once

#include <glm/vec2.hpp>

#include <cstdint>

namespace welkin::clouds {

/// In nodes.
constexpr int cell_size = 64;

/// Along X and Z. Drift never ends, so it outgrows an int.
using Cell = glm::vec<2, std::int64_t>;

/// Which cells of the endless deck hold cloud. A density covers the same share of them as in the stock client, in
/// patches of the same size, and a higher one only adds to them.
struct Pattern {
    std::uint32_t seed = 0;
    float density = 0;

    bool covers(Cell cell) const;
    bool operator==(const Pattern&) const = default;
};

} // namespace welkin::clouds
