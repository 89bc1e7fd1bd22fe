#pragma once

#include "world/grid.h"

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

/// The geometry of a cube's six faces.
namespace welkin::mesh {

/// Where an unrotated tile's right and down point, on each side.
struct FaceAxes {
    glm::ivec3 right;
    glm::ivec3 down;
};
constexpr std::array<FaceAxes, 6> face_axes{{{{1, 0, 0}, {0, 0, -1}},
                                             {{1, 0, 0}, {0, 0, 1}},
                                             {{0, 0, 1}, {0, -1, 0}},
                                             {{0, 0, -1}, {0, -1, 0}},
                                             {{-1, 0, 0}, {0, -1, 0}},
                                             {{1, 0, 0}, {0, -1, 0}}}};

/// A corner of a cell: bits 0, 1 and 2 are set on its high x, y and z side.
using Corner = std::uint8_t;

/// Top left, top right, bottom right and bottom left, as seen from outside.
constexpr std::array<std::array<Corner, 4>, 6> face_corners{
    {{6, 7, 3, 2}, {0, 1, 5, 4}, {3, 7, 5, 1}, {6, 2, 0, 4}, {7, 6, 4, 5}, {2, 3, 1, 0}}};

inline glm::vec3 corner_of(glm::vec3 min, glm::vec3 max, Corner corner) {
    return {corner & 1 ? max.x : min.x, corner & 2 ? max.y : min.y, corner & 4 ? max.z : min.z};
}

inline std::array<glm::vec3, 4> face_of(glm::vec3 min, glm::vec3 max, world::Side side) {
    const std::array<Corner, 4>& corners = face_corners[side];
    return {corner_of(min, max, corners[0]), corner_of(min, max, corners[1]), corner_of(min, max, corners[2]),
            corner_of(min, max, corners[3])};
}

} // namespace welkin::mesh
