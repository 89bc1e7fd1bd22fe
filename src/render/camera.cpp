#include "render/camera.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <cmath>

namespace welkin::render {

glm::vec3 Camera::forward() const {
    return {-std::sin(yaw) * std::cos(pitch), -std::sin(pitch), std::cos(yaw) * std::cos(pitch)};
}

glm::mat4 Camera::clip_from_relative(float near, float far) const {
    const glm::vec3 level(std::cos(yaw), 0, std::sin(yaw));
    const glm::vec3 right = level * std::cos(roll) + glm::cross(forward(), level) * std::sin(roll);
    const glm::mat3 world_from_view(right, glm::cross(forward(), right), forward());
    const float aspect = static_cast<float>(viewport.x) / static_cast<float>(viewport.y);
    return glm::perspectiveLH_NO(fov_y, aspect, near, far) * glm::mat4(glm::transpose(world_from_view));
}

} // namespace welkin::render
