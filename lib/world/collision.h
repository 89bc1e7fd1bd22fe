#pragma once

#include "content/node_table.h"
#include "world/map.h"

namespace welkin::world {

/// A box in world space.
struct Bounds {
    glm::dvec3 min;
    glm::dvec3 max;

    Bounds moved(glm::dvec3 offset) const { return {min + offset, max + offset}; }
    Bounds grown(double margin) const { return {min - margin, max + margin}; }
    bool overlaps(const Bounds& other) const {
        return min.x < other.max.x && max.x > other.min.x && min.y < other.max.y && max.y > other.min.y &&
               min.z < other.max.z && max.z > other.min.z;
    }
};

struct Slide {
    glm::dvec3 offset{}; ///< How far the box really went.
    glm::bvec3 blocked{};
};

/// Moves a box among the nodes, by the rules of Obstacles::slide.
Slide slide(const Map& map, const content::NodeTable& nodes, const Bounds& box, glm::dvec3 wanted, double step_height);

} // namespace welkin::world
