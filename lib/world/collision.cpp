#include "world/collision.h"

#include "world/node_boxes.h"

#include <algorithm>

namespace welkin::world {
namespace {

/// Servers send positions as floats, which are this coarse at the world's edge. Less overlap counts as touching.
constexpr double tolerance = 0.004;

std::vector<Bounds> obstacles_near(const Map& map, const content::NodeTable& nodes, const Bounds& area) {
    std::vector<Bounds> obstacles;
    // One node further, as boxes such as a fence's reach out of their own.
    for_each_position(node_around(area.min) - 1, node_around(area.max) + 1, [&](glm::ivec3 position) {
        const Node node = map.node(position);
        const content::NodeDefinition& definition = nodes[node.content];
        if (!definition.walkable && node.content != content::ignore_id)
            return;
        const unsigned mask = connection_mask(nodes, node, [&](glm::ivec3 step) { return map.node(position + step); });
        const auto& boxes = definition.collision_box.fixed.empty() ? definition.node_box : definition.collision_box;
        for (const Box& box : resolve_boxes(boxes, definition, node.param2, mask))
            obstacles.push_back(Bounds{box.min, box.max}.moved(position));
    });
    return obstacles;
}

/// How much of `distance` the box can go along one axis.
double free_distance(const std::vector<Bounds>& obstacles, const Bounds& box, int axis, double distance) {
    for (const Bounds& obstacle : obstacles) {
        const auto overlaps_on = [&](int other) {
            return box.max[other] > obstacle.min[other] + tolerance && box.min[other] < obstacle.max[other] - tolerance;
        };
        if (!overlaps_on((axis + 1) % 3) || !overlaps_on((axis + 2) % 3))
            continue;
        if (const double gap = obstacle.min[axis] - box.max[axis]; distance > 0 && gap >= -tolerance)
            distance = std::min(distance, std::max(gap, 0.0));
        if (const double gap = obstacle.max[axis] - box.min[axis]; distance < 0 && gap <= tolerance)
            distance = std::max(distance, std::min(gap, 0.0));
    }
    return distance;
}

Slide slide_by_axes(const std::vector<Bounds>& obstacles, const Bounds& box, glm::dvec3 wanted) {
    Slide result;
    for (const int axis : {1, 0, 2}) {
        result.offset[axis] = free_distance(obstacles, box.moved(result.offset), axis, wanted[axis]);
        result.blocked[axis] = result.offset[axis] != wanted[axis];
    }
    return result;
}

double ground_covered(const Slide& slide) {
    return slide.offset.x * slide.offset.x + slide.offset.z * slide.offset.z;
}

} // namespace

Slide slide(const Map& map, const content::NodeTable& nodes, const Bounds& box, glm::dvec3 wanted, double step_height) {
    const Bounds reach{box.min + glm::min(wanted, 0.0), box.max + glm::max(wanted, glm::dvec3(0, step_height, 0))};
    const std::vector<Bounds> obstacles = obstacles_near(map, nodes, reach);
    const Slide direct = slide_by_axes(obstacles, box, wanted);
    if (!direct.blocked.x && !direct.blocked.z)
        return direct;

    // Try the same move from higher up, then come down onto whatever is there.
    Slide stepped = slide_by_axes(obstacles, box, {wanted.x, step_height, wanted.z});
    if (ground_covered(stepped) <= ground_covered(direct))
        return direct;
    const double descent = std::min(direct.offset.y - stepped.offset.y, 0.0);
    stepped.offset.y += free_distance(obstacles, box.moved(stepped.offset), 1, descent);
    stepped.blocked.y = wanted.y <= 0;
    return stepped;
}

} // namespace welkin::world
