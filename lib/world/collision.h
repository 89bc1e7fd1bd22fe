#pragma once

#include "content/node_table.h"
#include "world/map.h"

namespace welkin::world {

/// A box in world space.
struct Bounds {
    glm::dvec3 min;
    glm::dvec3 max;

    Bounds moved(glm::dvec3 offset) const { return {min + offset, max + offset}; }
};

struct Slide {
    glm::dvec3 offset{}; ///< How far the box really went.
    glm::bvec3 blocked{};
};

/// Moves a box, sliding along what it hits and climbing ledges up to `step_height`. Space that isn't loaded is
/// solid. What the box already overlaps doesn't hold it, so that nobody is trapped by a placed node.
Slide slide(const Map& map, const content::NodeTable& nodes, const Bounds& box, glm::dvec3 wanted, double step_height);

} // namespace welkin::world
