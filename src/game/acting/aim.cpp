#include "game/acting/aim.h"

#include "entities/world.h"

#include <glm/geometric.hpp>

#include <cmath>

namespace welkin::game {
namespace {

using content::Pointability;

Pointability pointability_of(const entities::Object& object, const content::ItemDefinition& item) {
    return item.object_pointing.match(object.entity_name, object.armor)
        .value_or(content::pointability_from(object.properties.selection.pointability));
}

std::optional<world::BoxHit> intersect(const world::Ray& ray, const entities::Object& object) {
    const net::object::Selection& selection = object.properties.selection;
    // A vector times a rotation is turned the opposite way.
    const glm::dmat3 axes(selection_axes(object));
    return world::intersect({(ray.origin - object.position) * axes, ray.direction * axes, ray.length},
                            {selection.box_min, selection.box_max});
}

} // namespace

glm::mat3 selection_axes(const entities::Object& object) {
    if (!object.properties.selection.turns)
        return glm::mat3(1);
    glm::mat3 axes = object.scaled_axes();
    for (int axis = 0; axis < 3; ++axis) {
        const float scale = glm::length(axes[axis]);
        if (!std::isnormal(scale))
            return glm::mat3(1);
        axes[axis] /= scale;
    }
    return axes;
}

std::optional<Aim::ObjectHit> Aim::nearest_object(const world::Ray& ray, const content::ItemDefinition& item,
                                                  Objects which) const {
    std::optional<ObjectHit> nearest;
    const entities::Object* self = objects_.local_player();
    for (const auto& [id, object] : objects_.all()) {
        const std::optional<world::BoxHit> hit = intersect(ray, object);
        if (!hit || (nearest && nearest->distance <= hit->distance) || &object == self || !object.properties.visible ||
            (which == Objects::seen_in_first_person && objects_.is_hidden_in_first_person(object)))
            continue;
        if (const Pointability pointability = pointability_of(object, item); pointability != Pointability::through)
            nearest = {*hit, id, pointability == Pointability::blocking};
    }
    return nearest;
}

Target Aim::find(const world::Ray& ray, const content::ItemDefinition& item, Objects which) const {
    const std::optional<world::NodeHit> node = nodes_.cast(ray, item);
    const std::optional<ObjectHit> object = which == Objects::none ? std::nullopt : nearest_object(ray, item, which);
    // Luanti gives objects this head start, so that one which lies in grass or is sunk in a wall can be reached.
    constexpr double squared_lead = 1;
    if (object && (!node || object->distance * object->distance - squared_lead < node->distance * node->distance))
        return object->blocks ? Target{} : Target{net::request::PointedObject{object->id}, object->normal};
    if (node && !node->blocks)
        return {net::request::PointedNode{node->under, node->above}, node->normal};
    return {};
}

} // namespace welkin::game
