#include "game/avatar/camera_rig.h"

#include "game/scenery.h"
#include "world/collision.h"

#include <numbers>

namespace welkin::game {
namespace {

// In nodes.
constexpr double boom_length = 2.7;
constexpr double boom_step = 0.05;
/// Enough to keep the corners of the near plane out of a wall.
constexpr double clearance = 0.2;
constexpr float farthest_offset = 1000;

/// From a player's right, up and ahead.
glm::dvec3 in_world(glm::dvec3 offset, float yaw) {
    const glm::dvec3 right(std::cos(yaw), 0, std::sin(yaw));
    return right * offset.x + glm::dvec3(-right.z * offset.z, offset.y, right.x * offset.z);
}

} // namespace

void CameraRig::cycle() {
    if (!restricted_)
        mode_ = static_cast<CameraMode>((static_cast<int>(mode_) + 1) % 3);
}

void CameraRig::restrict_to(std::optional<int> only_mode) {
    restricted_ = only_mode.has_value();
    mode_ = only_mode ? static_cast<CameraMode>(*only_mode) : mode_;
}

glm::dvec3 CameraRig::head(glm::dvec3 eye, float yaw) const {
    glm::dvec3 offset = glm::clamp(offsets.by_mode[static_cast<int>(mode_)], -farthest_offset, farthest_offset);
    offset.z = mode_ == CameraMode::in_front ? -offset.z : offset.z;
    return eye + in_world(offset, yaw);
}

void CameraRig::apply(Viewpoint& viewpoint, glm::dvec2 sway, const world::Map& map,
                      const content::NodeTable& nodes) const {
    if (mode_ == CameraMode::first_person) {
        viewpoint.eye += in_world({sway, 0}, viewpoint.yaw);
        return;
    }
    if (mode_ == CameraMode::in_front) {
        viewpoint.yaw += std::numbers::pi_v<float>;
        viewpoint.pitch = -viewpoint.pitch;
    }

    const glm::dvec3 step = glm::dvec3(camera_at(viewpoint).forward()) * -boom_step;
    const world::Bounds box{glm::dvec3(-clearance), glm::dvec3(clearance)};
    for (int steps = static_cast<int>(std::lround(boom_length / boom_step)); steps > 0; --steps) {
        if (!viewpoint.through_walls && glm::any(world::slide(map, nodes, box.moved(viewpoint.eye), step, 0).blocked))
            break;
        viewpoint.eye += step;
    }
}

} // namespace welkin::game
