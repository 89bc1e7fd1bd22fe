#include "entities/world.h"

#include "content/inventory.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace welkin::entities {
namespace {

using namespace net::object;

/// After a longer stall, the rest of the time is lost.
constexpr float longest_step = 0.5F;
/// In nodes.
constexpr double stride_length = 1.5;

template <typename... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};
template <typename... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

/// Luanti rolls, then pitches, then yaws, each the opposite way to its angles for bones and attachments.
glm::mat3 axes_at(glm::vec3 rotation) {
    const glm::quat yaw = glm::angleAxis(-rotation.y, glm::vec3(0, 1, 0));
    const glm::quat pitch = glm::angleAxis(-rotation.x, glm::vec3(1, 0, 0));
    return glm::mat3_cast(yaw * pitch * glm::angleAxis(-rotation.z, glm::vec3(0, 0, 1)));
}

void animate(Object& object, float seconds) {
    object.skeleton.advance(seconds);
    object.sprite_seconds += seconds;
    object.spin_angle = std::fmod(object.spin_angle + object.properties.spin * seconds, 2 * std::numbers::pi_v<float>);
    if (object.flash_seconds > 0) {
        object.flash_seconds -= seconds;
        object.costume_version += object.flash_seconds <= 0;
    }
}

/// A bone that the parent lacks counts as the parent itself.
void carry(Object& child, Object& parent) {
    const Attachment& attachment = child.attachment;
    const glm::mat4 bone = parent.skeleton.bone(attachment.bone).value_or(glm::mat4(1));
    const glm::mat3 parent_axes = parent.scaled_axes();
    const glm::mat3 bone_axes = parent_axes * glm::mat3(bone);
    const glm::vec3 offset = parent_axes * glm::vec3(bone[3]) / model_units_per_node + bone_axes * attachment.position;
    // Scales multiply down a chain, and may overflow.
    const bool within_reason = glm::length(offset) < 1e5F;
    child.position = parent.position + (within_reason ? glm::dvec3(offset) : glm::dvec3(0));
    child.axes = within_reason ? bone_axes * glm::mat3_cast(glm::quat(attachment.rotation)) : glm::mat3(1);
    child.motion.hold(child.position);
}

} // namespace

void World::add(ObjectId id, std::string player_name, int health, std::string entity_name) {
    if (player_name == local_name_)
        local_id_ = id;
    objects_[id] = {.id = id,
                    .serial = ++arrivals_,
                    .player_name = std::move(player_name),
                    .entity_name = std::move(entity_name),
                    .health = health};
}

const Object* World::find(ObjectId id) const {
    const auto found = objects_.find(id);
    return found == objects_.end() ? nullptr : &found->second;
}

const Object* World::local_player() const {
    const Object* object = find(local_id_);
    return object && object->player_name == local_name_ ? object : nullptr;
}

const Object* World::parent_of(const Object& object) const {
    return object.attachment.parent == 0 ? nullptr : find(object.attachment.parent);
}

bool World::is_hidden_in_first_person(const Object& object) const {
    const Object* player = local_player();
    const Object* link = &object;
    for (int depth = 0; player && link && depth < max_attachment_depth; ++depth) {
        const Object* parent = parent_of(*link);
        if (parent == player)
            return !link->attachment.shows_in_first_person;
        link = parent;
    }
    return &object == player;
}

int World::depth_of(const Object& object) const {
    int depth = 0;
    for (const Object* above = parent_of(object); above && depth <= max_attachment_depth; above = parent_of(*above))
        ++depth;
    return depth;
}

void World::take(Object& object, Properties& properties) const {
    if (!object.sprite)
        object.sprite = {properties.first_cell};
    object.properties = std::move(properties);
    ++object.costume_version;
    const Costume costume = object.costume();
    object.shown_item =
        costume.visual == Visual::node ? nodes_[costume.node].name : content::read_item_stack(costume.item).name;
}

void World::take(Object& object, Attachment& attachment) const {
    const Object* above = attachment.parent == 0 ? nullptr : find(attachment.parent);
    for (int depth = 0; above && depth <= max_attachment_depth; above = parent_of(*above), ++depth)
        if (above == &object)
            throw wire::FormatError("it would be attached to itself");
    object.attachment = std::move(attachment);
}

void World::take(Object& object, Health health) {
    const int damage = std::exchange(object.health, health.points) - health.points;
    if (health.points == 0) {
        object.attachment = {};
        if (damage > 0)
            deaths_.push_back({object.position, object.properties.size});
    } else if (damage > 0 && object.flash_seconds <= 0) {
        object.flash_seconds = damage == 1 ? 0.05F : std::min(0.05F * static_cast<float>(damage + 1), 1.0F);
        ++object.costume_version;
    }
}

void World::apply(ObjectId id, net::ObjectCommand command) {
    const auto found = objects_.find(id);
    if (found == objects_.end())
        return;
    Object& object = found->second;
    const Overloaded handlers{[](std::monostate) {},
                              [](net::PhysicsOverride&) {},
                              [&](Properties& properties) { take(object, properties); },
                              [&](Attachment& attachment) { take(object, attachment); },
                              [&](Health& health) { take(object, health); },
                              [&](Armor& armor) { object.armor = content::Groups(std::move(armor.groups)); },
                              [&](Move& move) {
                                  object.motion.take(move);
                                  if (!parent_of(object))
                                      object.position = object.motion.position();
                              },
                              [&](TextureModifier& modifier) {
                                  object.texture_modifier = std::move(modifier.suffix);
                                  object.flash_seconds = 0;
                                  ++object.costume_version;
                              },
                              [&](SpriteAnimation& animation) {
                                  object.sprite = animation;
                                  object.sprite_seconds = 0;
                              },
                              [&](auto& for_skeleton) { object.skeleton.take(std::move(for_skeleton)); }};
    std::visit(handlers, command);
}

void World::place_local_player(glm::dvec3 feet, float yaw) {
    if (!local_player())
        return;
    Motion& motion = objects_.at(local_id_).motion;
    motion.take({.rotation = {0, yaw, 0}});
    motion.hold(feet);
}

void World::move_freely(Object& object, float seconds, world::Collider& collider) {
    const Properties& properties = object.properties;
    object.motion.advance(seconds, object.id, properties, collider);
    const glm::dvec3 before = std::exchange(object.position, object.motion.position());
    const bool faces_eye = properties.costume.visual == Visual::sprite;
    object.axes = faces_eye ? glm::mat3(1) : axes_at(object.motion.rotation());

    if (!properties.makes_footsteps || &object == local_player())
        return;
    object.stride += glm::distance(before, object.position);
    if (object.stride > stride_length) {
        object.stride = 0;
        footfalls_.emplace_back(object.position.x, object.motion.box(properties.body).min.y, object.position.z);
    }
}

void World::gather_crowd() {
    crowd_.reset(objects_.size());
    const Object* player = local_player();
    for (const auto& [id, object] : objects_)
        if (&object == player || (object.properties.physical && object.properties.collides_with_objects))
            crowd_.add({object.motion.box(object.properties.body), id, object.attachment.parent});
}

void World::advance(float seconds) {
    seconds = std::min(seconds, longest_step);
    footfalls_.clear();
    world::Collider collider(map_, nodes_, crowd_);
    std::vector<std::pair<int, ObjectId>> attached;
    for (auto& [id, object] : objects_) {
        animate(object, seconds);
        if (const int depth = depth_of(object); depth == 0)
            move_freely(object, seconds, collider);
        else if (depth <= max_attachment_depth)
            attached.emplace_back(depth, id);
    }
    std::ranges::sort(attached);
    for (const auto& [depth, id] : attached) {
        Object& child = objects_.at(id);
        carry(child, objects_.at(child.attachment.parent));
    }
    gather_crowd();
}

} // namespace welkin::entities
