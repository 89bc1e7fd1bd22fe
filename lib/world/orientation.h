#pragma once

#include "content/node_definition.h"
#include "world/grid.h"

#include <glm/mat3x3.hpp>

/// What param2 says about the way a node faces.
namespace welkin::world {

enum Axis { x_axis, y_axis, z_axis };

/// The rotation that moves `from` towards `to`. Quarter turns are exact.
glm::mat3 turn(Axis from, Axis to, float degrees);

/// One of the 24 rotations of a cube, from any kind of param2 that gives one. Else none.
const glm::mat3& cube_rotation(content::Param2 kind, std::uint8_t param2);

/// About +Y, from east towards north. 0 unless param2 is of a degrotate kind.
float free_rotation_degrees(content::Param2 kind, std::uint8_t param2);

struct Mount {
    Side side = down;    ///< Where the wall, floor or ceiling is.
    bool turned = false; ///< A quarter turn, on a floor or ceiling.
};
/// Empty unless param2 is of a wallmounted kind.
std::optional<Mount> wall_mount(content::Param2 kind, std::uint8_t param2);

/// The rotation about +Y that takes east to a horizontal side.
glm::mat3 turn_east_to(Side side);

} // namespace welkin::world
