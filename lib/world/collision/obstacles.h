#pragma once

#include "world/collision.h"

namespace welkin::world {

struct Obstacle {
    Bounds box;
    /// Empty for an object.
    std::optional<content::ContentId> content;
    glm::ivec3 cell{};
};

/// The boxes that a walkable node stops things with, about its centre.
std::vector<content::Box> collision_boxes(const Map& map, const content::NodeTable& nodes, glm::ivec3 cell);

/// What is in the way of one move.
class Obstacles {
public:
    /// Servers send positions as floats, which are this coarse at the world's edge. Less overlap counts as touching.
    static constexpr double tolerance = 0.004;

    struct Passage : Slide {
        /// Along each axis that was blocked.
        std::array<const Obstacle*, 3> stopped_by{};
    };

    /// All that `slide` may touch.
    static Bounds reach(const Bounds& box, glm::dvec3 wanted, double step_height);

    void clear() { all_.clear(); }
    /// Space that isn't loaded is solid.
    void add_nodes(const Map& map, const content::NodeTable& nodes, const Bounds& area);
    void add_object(const Bounds& box) { all_.push_back({box}); }

    /// Moves a box, sliding along what it hits and climbing ledges lower than `step_height`. A box that is a little
    /// way into an obstacle is put back out. One that is deep inside is let go, so that no placed node traps anybody.
    Passage slide(const Bounds& box, glm::dvec3 wanted, double step_height) const;
    /// What the box rests on, nearest its middle. Null in the air.
    const Obstacle* floor_under(const Bounds& box) const;
    bool empty() const { return all_.empty(); }

private:
    /// Goes on with `passage` along one axis.
    void sweep(Passage& passage, const Bounds& start, int axis, double distance) const;
    Passage sweep_each_axis(const Bounds& box, glm::dvec3 wanted) const;

    std::vector<Obstacle> all_;
};

} // namespace welkin::world
