#include "media/model_bounds.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <limits>

namespace welkin::media {
namespace {

struct Box {
    glm::vec3 low{std::numeric_limits<float>::max()};
    glm::vec3 high{std::numeric_limits<float>::lowest()};

    void add(glm::vec3 point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    bool empty() const { return low.x > high.x; }
    glm::vec3 corner(int bits) const { return glm::mix(low, high, glm::bvec3(bits & 1, bits & 2, bits & 4)); }
};

void reach(Model& model, glm::vec3 point) {
    const float distance = glm::distance(point, model.center);
    model.animated_radius = std::isnan(distance) ? INFINITY : std::max(model.animated_radius, distance);
}

std::vector<glm::vec3> rest_positions(const Model& model) {
    std::vector<glm::mat4> matrices(model.joints.size());
    pose(model, 0, matrices, model.animations.size());
    std::vector<glm::vec3> positions;
    for (const Surface& surface : model.surfaces)
        for (const ModelVertex& vertex : surface.vertices)
            positions.push_back(skinned_position(vertex, matrices));
    return positions;
}

/// A skinned vertex lies between the places that its joints would each take it to, so their boxes hold it.
void reach_poses(Model& model) {
    std::vector<Box> boxes(model.joints.size());
    for (const Surface& surface : model.surfaces)
        for (const ModelVertex& vertex : surface.vertices)
            for (int i = 0; i < 4; ++i)
                if (vertex.weights[i] > 0)
                    boxes[vertex.joints[i]].add(vertex.position);

    std::vector<glm::mat4> matrices(model.joints.size());
    const auto reach_pose = [&](std::size_t animation, float frame) {
        pose(model, frame, matrices, animation);
        for (std::size_t joint = 0; joint < boxes.size(); ++joint)
            for (int corner = 0; corner < 8 && !boxes[joint].empty(); ++corner)
                reach(model, matrices[joint] * glm::vec4(boxes[joint].corner(corner), 1));
    };
    const std::size_t count = model.animations.size();
    constexpr std::size_t max_posed_joints = 1 << 16;
    for (std::size_t animation = 0; animation < count; ++animation) {
        const auto samples = std::clamp<std::size_t>(max_posed_joints / (count * boxes.size()), 1, 64);
        for (std::size_t i = 0; i <= samples; ++i)
            reach_pose(animation, model.animations[animation].last_frame / samples * i);
    }
}

} // namespace

void fit_bounding_sphere(Model& model) {
    const std::vector<glm::vec3> positions = rest_positions(model);
    Box box;
    for (const glm::vec3& position : positions)
        box.add(position);
    model.center = (box.low + box.high) / 2.0F;
    model.animated_radius = 0;
    for (const glm::vec3& position : positions)
        reach(model, position);
    model.radius = model.animated_radius;
    if (!model.joints.empty())
        reach_poses(model);
}

} // namespace welkin::media
