#include "portrait/turntable.h"

#include "portrait/raster.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace welkin::portrait {
namespace {

constexpr float fov_y = glm::radians(30.0F);

std::vector<glm::mat4> skin_of(const media::Model& model, float frame, std::size_t animation) {
    std::vector<glm::mat4> skin(model.joints.size());
    media::pose(model, frame, skin, animation);
    return skin;
}

} // namespace

Turntable::Turntable(entities::Look look) : look_(std::move(look)) {
    const media::Model& model = *look_.model;
    const std::vector<glm::mat4> at_rest = skin_of(model, 0, model.animations.size());
    glm::vec3 low(std::numeric_limits<float>::max());
    glm::vec3 high = -low;
    for (const media::Surface& surface : model.surfaces)
        for (const media::ModelVertex& vertex : surface.vertices) {
            const glm::vec3 position = at_rest.empty() ? vertex.position : media::skinned_position(vertex, at_rest);
            low = glm::min(low, position);
            high = glm::max(high, position);
        }
    center_ = (low + high) / 2.0F;
    extent_ = glm::max(high - low, 0.0F);
}

media::Image Turntable::picture(glm::ivec2 size, const Pose& pose) const {
    const float aspect = static_cast<float>(size.x) / static_cast<float>(size.y);
    const float width = std::max(extent_.x, extent_.z);
    const float distance = std::max(width / aspect, extent_.y) / (2 * std::tan(fov_y / 2)) + width / 2;
    const float tilt = glm::radians(std::clamp(std::remainder(pose.rotation.x, 360.0F), -max_tilt, max_tilt));
    const float turn = glm::radians(pose.rotation.y);
    const glm::vec3 ahead(std::cos(tilt) * std::sin(turn), std::sin(tilt), std::cos(tilt) * std::cos(turn));

    const std::vector<glm::mat4> skin = skin_of(*look_.model, pose.frame, 0);
    const glm::mat4 view = glm::lookAt(center_ - ahead * distance, center_, {0, 1, 0});
    const glm::mat4 lens = glm::perspective(fov_y, aspect, distance / 2, distance * 2);
    return rasterize(look_, {.size = size, .clip_from_model = lens * view, .skin = skin, .two_sided = true});
}

float Turntable::last_frame() const {
    return look_.model->animations.empty() ? 0 : look_.model->animations[0].last_frame;
}

} // namespace welkin::portrait
