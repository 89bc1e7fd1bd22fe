#pragma once

#include "net/requests/interact.h"
#include "world/ray.h"

#include <glm/mat3x3.hpp>

namespace welkin::entities {
struct Object;
class World;
} // namespace welkin::entities

namespace welkin::game {

struct Target {
    net::request::Pointed thing;
    /// Of the face that is hit, along the axes of its box.
    glm::ivec3 normal{};

    const net::request::PointedNode* node() const { return std::get_if<net::request::PointedNode>(&thing); }
    const net::request::PointedObject* object() const { return std::get_if<net::request::PointedObject>(&thing); }
};

/// How an object's selection box is turned.
glm::mat3 selection_axes(const entities::Object& object);

/// Finds the node or object under the crosshair.
class Aim {
public:
    enum class Objects : std::uint8_t { none, seen_in_first_person, all };

    /// All three must outlive it.
    Aim(const world::Map& map, const content::NodeTable& nodes, const entities::World& objects)
        : nodes_(map, nodes), objects_(objects) {}

    Target find(const world::Ray& ray, const content::ItemDefinition& item, Objects which) const;

private:
    struct ObjectHit : world::BoxHit {
        std::uint16_t id;
        bool blocks;
    };
    std::optional<ObjectHit> nearest_object(const world::Ray& ray, const content::ItemDefinition& item,
                                            Objects which) const;

    world::NodePointer nodes_;
    const entities::World& objects_;
};

} // namespace welkin::game
