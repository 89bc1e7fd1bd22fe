#pragma once

#include "world/collision/crowd.h"

namespace welkin::world {

/// A body for one step of time.
struct Mover {
    Bounds box;
    glm::dvec3 velocity{};
    glm::dvec3 acceleration{};
    double step_height = 0;
    /// Its id in the crowd. Without one, it passes through objects.
    std::optional<int> id;
};

struct Impact {
    Obstacle obstacle;
    double speed = 0;   ///< At the moment of contact, along the axis.
    double rebound = 0; ///< Likewise, after it: 0 unless the node is bouncy.
};

struct Travel {
    glm::dvec3 offset{};
    glm::dvec3 velocity{};
    std::array<std::optional<Impact>, 3> impacts; ///< By axis.
    std::optional<Obstacle> floor;                ///< What it ends up standing on.
};

/// Moves bodies among nodes and solid objects.
class Collider {
public:
    // Whatever a server sets, these bound the space that one step has to search.
    static constexpr double longest_stride = 8;
    static constexpr float largest_body = 8;
    static constexpr double top_speed = 500; ///< Along each axis.

    /// A body's box, cut to the limit.
    static Bounds box_at(glm::dvec3 position, glm::vec3 min, glm::vec3 max);

    Collider(const Map& map, const content::NodeTable& nodes, const Crowd& crowd)
        : map_(map), nodes_(nodes), crowd_(crowd) {}

    Travel move(const Mover& mover, double seconds);
    /// Nothing solid is in the box, apart from the object `id`.
    bool is_clear(const Bounds& box, int id);

private:
    void gather(const Bounds& area, std::optional<int> id);
    Impact impact(const Obstacle& obstacle, double speed) const;

    const Map& map_;
    const content::NodeTable& nodes_;
    const Crowd& crowd_;
    Obstacles obstacles_; ///< Kept for its memory.
};

} // namespace welkin::world
