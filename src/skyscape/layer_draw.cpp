#include "skyscape/layer_draw.h"

#include "sky/rotation.h"
#include "skyscape/assets.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

namespace welkin::skyscape {
namespace {

using render::SkyDraw;

const Assets& assets_of(const sky::Appearance& appearance) {
    return *static_cast<const Assets*>(appearance.assets);
}

glm::mat3 scaled(const glm::mat3& basis, glm::vec3 scale) {
    return {basis[0] * scale.x, basis[1] * scale.y, basis[2] * scale.z};
}

void place_sprite(const sky::Appearance& appearance, SkyDraw& draw) {
    draw.basis = scaled(appearance.rotation, {appearance.size, 1});
    draw.origin = appearance.rotation * glm::vec3(0, appearance.offset_y, 1);
    draw.bounds = {draw.origin, glm::length(appearance.size) / 2};
}

void place_mesh(const sky::Appearance& appearance, const media::Model& model, SkyDraw& draw) {
    const sky::Layer& layer = *appearance.layer;
    const glm::mat3 turn =
        layer.mesh_rotation_in_world ? glm::transpose(appearance.rotation) * layer.mesh_rotation : layer.mesh_rotation;
    const glm::vec3 half_size = glm::vec3(appearance.size, appearance.size.x) / 2.0F;
    draw.basis = scaled(appearance.rotation, half_size / model.radius) * turn;
    draw.origin = appearance.rotation[2] - draw.basis * model.center;
    draw.bounds = {appearance.rotation[2], std::max(half_size.x, half_size.y)};
}

/// How far from the model's centre a posed vertex can be: each is a mean of what its joints make of it.
float reach_of(const media::Model& model, std::span<const glm::mat4> joints) {
    float reach = 0;
    for (const glm::mat4& joint : joints) {
        const glm::mat3 linear(joint);
        const glm::mat3 squared = glm::transpose(linear) * linear;
        const glm::vec3 row_sums = glm::abs(squared[0]) + glm::abs(squared[1]) + glm::abs(squared[2]);
        const float most_stretch = std::sqrt(std::max({row_sums.x, row_sums.y, row_sums.z}));
        const glm::vec3 center = joint * glm::vec4(model.center, 1);
        reach = std::max(reach, glm::distance(center, model.center) + most_stretch * model.radius);
    }
    return reach;
}

void pose_mesh(const sky::Appearance& appearance, const media::Model& model, SkyDraw& draw, render::SkyFrame& frame) {
    draw.first_joint = static_cast<int>(frame.joints.size());
    frame.joints.resize(frame.joints.size() + model.joints.size());
    const std::span joints = std::span(frame.joints).subspan(draw.first_joint);
    media::pose(model, appearance.animation_frame, joints);
    if (draw.bounds)
        draw.bounds->radius *= reach_of(model, joints) / model.radius;
}

} // namespace

bool is_seen(const sky::Appearance& appearance) {
    return !appearance.hidden && appearance.color.a > 0 &&
           (appearance.layer->visual == sky::Visual::flat || assets_of(appearance).shape);
}

SkyDraw make_draw(const sky::Appearance& appearance, render::SkyFrame& frame) {
    const sky::Layer& layer = *appearance.layer;
    SkyDraw draw{.basis = appearance.rotation,
                 .color = appearance.color,
                 .blending = layer.blending,
                 .linear_filter = layer.linear_filter,
                 .cells = layer.frames,
                 .cell = appearance.cell,
                 .first_tint = static_cast<int>(frame.tints.size()),
                 .tint_count = static_cast<int>(appearance.tints.size()),
                 .weight = appearance.weight};
    if (!appearance.assets || !assets_of(appearance).shape) {
        draw.wash = sky::Wash::of(appearance.color, layer.blending);
        return draw;
    }
    const Assets& assets = assets_of(appearance);
    draw.shape = assets.shape;
    frame.tints.insert(frame.tints.end(), appearance.tints.begin(), appearance.tints.end());
    if (layer.horizon_clip)
        draw.clip_below = 0;

    switch (layer.visual) {
    case sky::Visual::sprite: place_sprite(appearance, draw); break;
    case sky::Visual::stars: draw.star_size = appearance.size; break;
    case sky::Visual::gradient: draw.basis *= sky::rotation_from_up(layer.gradient_vector); break;
    case sky::Visual::mesh: place_mesh(appearance, assets.model, draw); break;
    case sky::Visual::mesh_center: draw.basis /= glm::length(assets.model.center) + assets.model.radius; break;
    default: break;
    }
    if (!assets.model.joints.empty())
        pose_mesh(appearance, assets.model, draw, frame);
    return draw;
}

} // namespace welkin::skyscape
