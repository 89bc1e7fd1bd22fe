#include "world/collision.h"

#include "world/collision/obstacles.h"

namespace welkin::world {

Slide slide(const Map& map, const content::NodeTable& nodes, const Bounds& box, glm::dvec3 wanted, double step_height) {
    Obstacles obstacles;
    obstacles.add_nodes(map, nodes, Obstacles::reach(box, wanted, step_height));
    return obstacles.slide(box, wanted, step_height);
}

} // namespace welkin::world
