#include "sky/rotation.h"

#include <glm/geometric.hpp>

#include <cmath>

namespace welkin::sky {

glm::mat3 euler_rotation(glm::vec3 radians) {
    return axis_rotation({0, 1, 0}, -radians.y) * axis_rotation({1, 0, 0}, -radians.x) *
           axis_rotation({0, 0, 1}, -radians.z);
}

glm::mat3 axis_rotation(glm::vec3 axis, float radians) {
    const float cosine = std::cos(radians);
    const glm::vec3 sine = axis * std::sin(radians);
    const glm::vec3 along = axis * (1 - cosine);
    return {along * axis.x + glm::vec3(cosine, sine.z, -sine.y), along * axis.y + glm::vec3(-sine.z, cosine, sine.x),
            along * axis.z + glm::vec3(sine.y, -sine.x, cosine)};
}

glm::mat3 rotation_from_up(glm::vec3 direction) {
    const glm::vec3 axis(direction.z, 0, -direction.x);
    const float sine = glm::length(axis);
    return axis_rotation(sine > 0 ? axis / sine : glm::vec3(1, 0, 0), std::atan2(sine, direction.y));
}

} // namespace welkin::sky
