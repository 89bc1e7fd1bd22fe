#pragma once

#include <glm/mat3x3.hpp>

namespace welkin::sky {

/// Roll, then pitch, then yaw, signed as Luanti's set_rotation.
glm::mat3 euler_rotation(glm::vec3 radians);
/// About a unit axis, signed as orbits are: a positive quarter turn about +Z takes +X to +Y.
glm::mat3 axis_rotation(glm::vec3 axis, float radians);
/// The shortest turn that takes +Y to a unit direction.
glm::mat3 rotation_from_up(glm::vec3 direction);

} // namespace welkin::sky
