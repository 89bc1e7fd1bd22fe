#include "world/collision/collider.h"

#include <algorithm>
#include <cmath>

namespace welkin::world {
namespace {

/// In nodes a second.
constexpr double slowest_bounce = 3;

} // namespace

Bounds Collider::box_at(glm::dvec3 position, glm::vec3 min, glm::vec3 max) {
    return Bounds{glm::clamp(min, -largest_body, largest_body), glm::clamp(max, -largest_body, largest_body)}.moved(
        position);
}

void Collider::gather(const Bounds& area, std::optional<int> id) {
    obstacles_.clear();
    obstacles_.add_nodes(map_, nodes_, area);
    if (id)
        crowd_.add_to(obstacles_, area, *id);
}

bool Collider::is_clear(const Bounds& box, int id) {
    gather(box, id);
    return obstacles_.empty();
}

Impact Collider::impact(const Obstacle& obstacle, double speed) const {
    if (!obstacle.content || std::abs(speed) <= slowest_bounce)
        return {obstacle, speed};
    return {obstacle, speed, -speed * std::abs(nodes_[*obstacle.content].groups["bouncy"]) / 100};
}

Travel Collider::move(const Mover& mover, double seconds) {
    const glm::dvec3 wanted =
        glm::clamp((mover.velocity + mover.acceleration * (seconds / 2)) * seconds, -longest_stride, longest_stride);
    const double step_height = std::clamp<double>(mover.step_height, 0, largest_body);
    gather(Obstacles::reach(mover.box, wanted, step_height), mover.id);
    const Obstacles::Passage passage = obstacles_.slide(mover.box, wanted, step_height);
    const Obstacle* floor = obstacles_.floor_under(mover.box.moved(passage.offset));

    Travel travel{passage.offset, mover.velocity + mover.acceleration * seconds};
    for (int axis = 0; axis < 3; ++axis) {
        if (!passage.blocked[axis])
            continue;
        // From the way covered, so that how hard it lands doesn't depend on where the step of time ends.
        const double way = passage.offset[axis] * wanted[axis] > 0 ? passage.offset[axis] : 0;
        const double squared = mover.velocity[axis] * mover.velocity[axis] + 2 * mover.acceleration[axis] * way;
        const double speed = std::copysign(std::sqrt(std::max(squared, 0.0)), wanted[axis]);
        const Impact hit = impact(axis == 1 && wanted.y <= 0 && floor ? *floor : *passage.stopped_by[axis], speed);
        travel.velocity[axis] = hit.rebound;
        travel.impacts[axis] = hit;
    }
    // Between two very bouncy nodes, it would otherwise grow without end.
    travel.velocity = glm::clamp(travel.velocity, -top_speed, top_speed);
    if (floor && !(passage.blocked.y && travel.velocity.y > 0))
        travel.floor = *floor;
    return travel;
}

} // namespace welkin::world
