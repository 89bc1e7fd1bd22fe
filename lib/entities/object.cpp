#include "entities/object.h"

#include <glm/gtc/quaternion.hpp>

#include <cmath>
#include <numbers>

namespace welkin::entities {
namespace {

using net::object::Visual;

/// A sheet's columns show the front, the right, the back, the left, the top and the underside.
int column_seen(glm::vec3 from_eye, float yaw) {
    if (std::abs(from_eye.y) > 0.75F * glm::length(from_eye))
        return from_eye.y > 0 ? 5 : 4;
    const float quarter_turns = (std::atan2(from_eye.z, from_eye.x) - yaw) * 2 / std::numbers::pi_v<float>;
    return static_cast<int>((std::lround(quarter_turns) + 2) & 3);
}

} // namespace

net::object::Costume Object::costume() const {
    const net::object::Costume& sent = properties.costume;
    switch (sent.visual) {
    case Visual::unknown: return {.textures = {"unknown_object.png"}};
    case Visual::node: return {.visual = sent.visual, .node = sent.node, .param2 = sent.param2};
    case Visual::item:
    case Visual::wielditem:
        return {.visual = sent.visual,
                .item = sent.item.empty() && !sent.textures.empty() ? sent.textures[0] : sent.item};
    default: break;
    }
    net::object::Costume worn{.visual = sent.visual, .textures = sent.textures, .blended = sent.blended};
    if (sent.visual == Visual::mesh)
        worn.mesh = sent.mesh;
    else if (worn.textures.empty() || sent.visual == Visual::cube)
        worn.textures.resize(sent.visual == Visual::cube ? 6 : 1, "no_texture.png");
    for (std::string& texture : worn.textures)
        if (!texture.empty() || sent.visual != Visual::mesh)
            texture += flash_seconds > 0 ? texture_modifier + properties.damage_modifier : texture_modifier;
    return worn;
}

glm::mat3 Object::scaled_axes() const {
    const glm::mat3 spun = spin_angle == 0 ? axes : axes * glm::mat3_cast(glm::quat({0, -spin_angle, 0}));
    glm::vec3 size = properties.size;
    switch (properties.costume.visual) {
    case Visual::unknown:
    case Visual::sprite:
    case Visual::upright_sprite: return spun;
    case Visual::item:
    case Visual::wielditem: size /= 2; break;
    default: break;
    }
    return {spun[0] * size.x, spun[1] * size.y, spun[2] * size.z};
}

glm::ivec2 Object::sprite_cell(glm::dvec3 eye) const {
    if (!sprite)
        return {};
    glm::ivec2 cell = sprite->first_cell;
    if (sprite->frames > 1 && sprite->frame_seconds > 0)
        cell.y += static_cast<int>(std::fmod(sprite_seconds / sprite->frame_seconds, sprite->frames));
    if (sprite->column_by_view && properties.costume.visual == Visual::sprite)
        cell.x += column_seen(position - eye, motion.rotation().y);
    return cell;
}

} // namespace welkin::entities
