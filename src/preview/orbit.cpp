#include "preview/orbit.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace welkin::preview {
namespace {

constexpr double scale_per_step = 0.85;
constexpr double max_scale = 4;
constexpr double least_framed_radius = 0.25;

} // namespace

Orbit::Orbit(glm::dvec3 low, glm::dvec3 high)
    : low_(low), high_(high), target_((low + high) / 2.0), radius_(glm::distance(low, high) / 2) {}

double Orbit::distance(const render::Camera& camera) const {
    const double narrowness = std::min(1.0, static_cast<double>(camera.viewport.x) / camera.viewport.y);
    return scale_ * radius_ / std::sin(std::atan(std::tan(camera.fov_y / 2.0) * narrowness));
}

void Orbit::place(game::Viewpoint& viewpoint) const {
    const render::Camera camera = game::camera_at(viewpoint);
    viewpoint.eye = target_ - glm::dvec3(camera.forward()) * distance(camera);
    viewpoint.view.range = static_cast<float>(distance(camera) + 2 * radius_);
    viewpoint.through_walls = true;
}

void Orbit::zoom(float steps) {
    scale_ = std::clamp(scale_ * std::pow(scale_per_step, steps), least_framed_radius / radius_, max_scale);
}

void Orbit::pan(glm::vec2 drag, const game::Viewpoint& viewpoint) {
    const render::Camera camera = game::camera_at(viewpoint);
    const glm::vec3 right(std::cos(camera.yaw), 0, std::sin(camera.yaw));
    const glm::dvec3 shift = glm::cross(camera.forward(), right) * drag.y - right * drag.x;
    target_ = glm::clamp(target_ + shift * 2.0 * distance(camera) * std::tan(camera.fov_y / 2.0), low_, high_);
}

} // namespace welkin::preview
