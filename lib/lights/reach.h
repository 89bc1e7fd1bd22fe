#pragma once

#include "world/area.h"
#include "world/light/light_table.h"
#include "world/map.h"

namespace welkin::lights {

/// How much of a light gets past the walls, in 0..255, at each node corner in a cube around it.
/// Corner (x, y, z) is the lowest one of node (x, y, z).
struct Reach {
    world::Area corners;
    std::vector<std::uint8_t> shares;

    std::size_t index_of(glm::ivec3 corner) const {
        const glm::ivec3 place = corner - corners.first;
        const int side = corners.size().x;
        return (place.z * side + place.y) * side + place.x;
    }
    /// Between the corners, in 0..1.
    float at(glm::dvec3 point) const;
    /// Takes the cube of `target`, and moves this fraction of the way to its shares. False once they are the same.
    bool approach(const Reach& target, float fraction);
};

/// Works out Reaches from the map. Light stops at the nodes that stop baked light.
class ReachFinder {
public:
    explicit ReachFinder(const content::NodeTable& nodes) : optics_(nodes) {}

    /// Light that travels in straight lines, with soft shadows.
    Reach shine(const world::Map& map, glm::dvec3 from, float radius);
    /// Light that goes round corners and loses a level with each node, as baked light does.
    Reach flood(const world::Map& map, glm::ivec3 from, int level);

private:
    void load(const world::Map& map, glm::ivec3 center, int half);
    void sweep_row(int row, glm::ivec2 steps_back, glm::vec2 weights, float offset_x, int length);
    Reach at_corners() const;

    world::LightTable optics_;
    world::Area cells_;
    int side_ = 0;
    std::vector<std::uint8_t> clear_;
    std::vector<float> lit_; ///< 0..1.
};

} // namespace welkin::lights
