#include "media/model.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cassert>

namespace welkin::media {
namespace {

glm::vec3 between(glm::vec3 from, glm::vec3 to, float amount) {
    return glm::mix(from, to, amount);
}

glm::quat between(glm::quat from, glm::quat to, float amount) {
    return glm::normalize(glm::slerp(from, to, amount));
}

template <typename Value>
Value value_at(const Keys<Value>& keys, float frame, Value rest) {
    if (keys.frames.empty())
        return rest;
    const std::size_t next = std::ranges::lower_bound(keys.frames, frame) - keys.frames.begin();
    if (next == 0)
        return keys.values.front();
    if (next == keys.frames.size() || keys.stepped)
        return keys.values[next - 1];
    const float amount = (frame - keys.frames[next - 1]) / (keys.frames[next] - keys.frames[next - 1]);
    return between(keys.values[next - 1], keys.values[next], amount);
}

} // namespace

glm::mat4 Transform::matrix() const {
    const glm::mat3 axes = glm::mat3_cast(rotation);
    return {glm::vec4(axes[0] * scale.x, 0), glm::vec4(axes[1] * scale.y, 0), glm::vec4(axes[2] * scale.z, 0),
            glm::vec4(translation, 1)};
}

Transform sample(const JointKeys& keys, float frame, const Transform& rest) {
    return {value_at(keys.translation, frame, rest.translation), value_at(keys.rotation, frame, rest.rotation),
            value_at(keys.scale, frame, rest.scale)};
}

glm::vec3 skinned_position(const ModelVertex& vertex, std::span<const glm::mat4> matrices) {
    if (matrices.empty())
        return vertex.position;
    glm::vec4 sum(0);
    for (int i = 0; i < 4; ++i)
        sum += matrices[vertex.joints[i]] * glm::vec4(vertex.position, 1) * vertex.weights[i];
    return sum;
}

void finish_pose(const Model& model, std::span<glm::mat4> matrices) {
    assert(matrices.size() >= model.joints.size());
    for (std::size_t i = 0; i < model.joints.size(); ++i)
        if (const int parent = model.joints[i].parent; parent >= 0)
            matrices[i] = matrices[parent] * matrices[i];
    for (std::size_t i = 0; i < model.joints.size(); ++i)
        matrices[i] *= model.joints[i].inverse_bind;
}

void pose(const Model& model, float frame, std::span<glm::mat4> matrices, std::size_t animation) {
    assert(matrices.size() >= model.joints.size());
    std::span<const JointKeys> moving;
    if (animation < model.animations.size())
        moving = model.animations[animation].joints;

    for (int i = 0; i < std::ssize(model.joints); ++i) {
        const Joint& joint = model.joints[i];
        if (!moving.empty() && moving.front().joint == i) {
            matrices[i] = sample(moving.front(), std::max(frame, 0.0F), joint.rest).matrix();
            moving = moving.subspan(1);
        } else {
            matrices[i] = joint.rest_matrix ? *joint.rest_matrix : joint.rest.matrix();
        }
    }
    finish_pose(model, matrices);
}

} // namespace welkin::media
