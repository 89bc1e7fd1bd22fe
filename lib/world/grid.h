#pragma once

#include <glm/common.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <unordered_map>
#include <unordered_set>

/// Positions are in nodes. A node's centre is at whole numbers.
namespace welkin::world {

constexpr int block_size = 16;
constexpr int block_volume = block_size * block_size * block_size;

/// In the order of a node's tiles.
enum Side : std::uint8_t { up, down, east, west, north, south };
constexpr std::array<Side, 6> sides{up, down, east, west, north, south};
constexpr std::array<Side, 4> horizontal_sides{east, west, north, south};

constexpr Side opposite(Side side) {
    return static_cast<Side>(side ^ 1);
}
constexpr int axis_of(Side side) {
    return side < east ? 1 : side < north ? 0 : 2;
}
constexpr int sign_of(Side side) {
    return side % 2 == 0 ? 1 : -1;
}
constexpr std::array<glm::ivec3, 6> side_steps{{{0, 1, 0}, {0, -1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}};

/// The side that a direction points to most.
inline Side side_towards(glm::vec3 direction) {
    const glm::vec3 length = glm::abs(direction);
    if (length.y >= length.x && length.y >= length.z)
        return direction.y > 0 ? up : down;
    if (length.x >= length.z)
        return direction.x > 0 ? east : west;
    return direction.z > 0 ? north : south;
}

inline glm::ivec3 node_around(glm::dvec3 point) {
    return glm::ivec3(glm::floor(point + 0.5));
}
inline glm::ivec3 block_around(glm::ivec3 node) {
    return node >> 4;
}
inline glm::ivec3 place_in_block(glm::ivec3 node) {
    return node & (block_size - 1);
}
inline int index_in_block(glm::ivec3 place) {
    return (place.z * block_size + place.y) * block_size + place.x;
}
inline glm::dvec3 center_of_block(glm::ivec3 block) {
    return glm::dvec3(block * block_size) + (block_size - 1) / 2.0;
}

/// Visits every position from `first` to `last`, both included, with x changing fastest.
template <typename Visit>
void for_each_position(glm::ivec3 first, glm::ivec3 last, Visit&& visit) {
    for (int z = first.z; z <= last.z; ++z)
        for (int y = first.y; y <= last.y; ++y)
            for (int x = first.x; x <= last.x; ++x)
                visit(glm::ivec3(x, y, z));
}

struct PositionHash {
    std::size_t operator()(glm::ivec3 position) const noexcept {
        const glm::uvec3 bits(position);
        return bits.x * 0x9e3779b1ULL + bits.y * 0x85ebca6b2dULL + bits.z * 0xc2b2ae3d27d4ULL;
    }
};
template <typename Value>
using PositionMap = std::unordered_map<glm::ivec3, Value, PositionHash>;
using PositionSet = std::unordered_set<glm::ivec3, PositionHash>;

} // namespace welkin::world
