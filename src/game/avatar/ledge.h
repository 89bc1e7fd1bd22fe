#pragma once

#include "world/collision/obstacles.h"

namespace welkin::game {

/// The node that a sneaking player holds on to. They don't leave it sideways, and are drawn up onto it.
struct Ledge {
    glm::ivec3 cell;
    world::Bounds box; ///< Around all of its shape.
    /// Of a sneak ladder: nodes with gaps between them, which sneak_glitch lets one climb.
    bool is_rung = false;
};

/// A sneaking body, as far as ledges care.
struct Sneaker {
    glm::dvec3 feet;
    glm::dvec3 size;
    bool glitch = false;

    /// The nearest place to the feet from which the body doesn't slip off `top`.
    glm::dvec3 kept_on(const world::Bounds& top, bool is_rung = false) const;
};

/// The nearest node at the height of the feet that has room above it. `held` stays while they are over it.
std::optional<Ledge> find_ledge(const world::Map& map, const content::NodeTable& nodes, const Sneaker& sneaker,
                                const std::optional<Ledge>& held);

} // namespace welkin::game
