#pragma once

#include "entities/motion.h"
#include "entities/skeleton.h"

#include <glm/mat3x3.hpp>

namespace welkin::entities {

using net::ObjectId;

/// Models, and offsets from their bones, are measured in these.
constexpr float model_units_per_node = 10;

/// An entity or a player, as the server has described it.
struct Object {
    ObjectId id = 0;
    /// Servers use an id again, but no two objects share this.
    std::uint64_t serial = 0;
    std::string player_name; ///< Empty for an entity.
    std::string entity_name; ///< Empty for a player, and from servers before 5.9.

    // Where it is seen in this frame, smoothed and carried by its parents.
    glm::dvec3 position{};
    /// Its rotation, with its parents' scales but not its own.
    glm::mat3 axes{1};

    net::object::Properties properties;
    /// The name of the item that it looks like, if any: as a dropped item, a falling node or a held tool does.
    std::string shown_item;
    net::object::Attachment attachment;
    Motion motion;
    Skeleton skeleton;
    float spin_angle = 0;
    double stride = 0; ///< The way it has come since its last footfall.

    std::optional<net::object::SpriteAnimation> sprite;
    double sprite_seconds = 0;
    std::string texture_modifier;
    int health = 0;
    content::Groups armor;
    float flash_seconds = 0; ///< For which it still shows a hit.
    /// Goes up whenever `costume()` may have changed.
    std::uint32_t costume_version = 0;

    /// The property's, with the modifiers on its textures, and without what its visual ignores.
    net::object::Costume costume() const;
    /// `axes` with its own spin and size. What is attached to it inherits these.
    glm::mat3 scaled_axes() const;
    /// The column and row of its sheet that an eye at that place sees.
    glm::ivec2 sprite_cell(glm::dvec3 eye) const;
};

} // namespace welkin::entities
