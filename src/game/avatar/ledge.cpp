#include "game/avatar/ledge.h"

#include <algorithm>
#include <cmath>

namespace welkin::game {
namespace {

/// From a node's middle, beyond the overhang. More would pull a player through a thin wall.
constexpr double reach = 0.55;
constexpr double sole = 0.02;

/// How far the feet may be beyond an edge, with a sliver of the body still on it.
glm::dvec3 overhang(glm::dvec3 size, bool is_rung) {
    const glm::dvec3 sliver = glm::max(size * 0.01, 1.25 * world::Obstacles::tolerance);
    return is_rung ? glm::dvec3(0.4) : glm::max(size / 2.0 - sliver, 0.0);
}

std::optional<world::Bounds> outline(const std::vector<content::Box>& boxes, glm::ivec3 cell) {
    if (boxes.empty())
        return std::nullopt;
    content::Box all = boxes.front();
    for (const content::Box& box : boxes)
        all = {glm::min(all.min, box.min), glm::max(all.max, box.max)};
    return world::Bounds{all.min, all.max}.moved(cell);
}

} // namespace

glm::dvec3 Sneaker::kept_on(const world::Bounds& top, bool is_rung) const {
    const glm::dvec3 margin = overhang(size, is_rung);
    const glm::dvec3 kept = glm::min(glm::max(feet, top.min - margin), top.max + margin);
    return {kept.x, feet.y, kept.z};
}

std::optional<Ledge> find_ledge(const world::Map& map, const content::NodeTable& nodes, const Sneaker& sneaker,
                                const std::optional<Ledge>& held) {
    const auto is_solid = [&](glm::ivec3 cell) { return nodes[map.node(cell).content].walkable; };
    const auto is_open = [&](glm::ivec3 cell) {
        return !is_solid(cell) && map.node(cell).content != content::ignore_id;
    };
    const double depth = held ? held->box.max.y - held->cell.y - sole : sole;
    const glm::ivec3 under = world::node_around(sneaker.feet - glm::dvec3(0, depth, 0));
    if (held && held->cell == under && is_solid(under))
        return held;

    const glm::dvec3 range = reach + overhang(sneaker.size, held && held->is_rung);
    const int headroom = sneaker.glitch ? 1 : static_cast<int>(std::ceil(sneaker.size.y));
    std::optional<Ledge> nearest;
    double least_distance = INFINITY;
    world::for_each_position(under - glm::ivec3(1, 0, 1), under + glm::ivec3(1, 0, 1), [&](glm::ivec3 cell) {
        const auto above = [cell](int height) { return cell + glm::ivec3(0, height, 0); };
        if (!is_solid(cell))
            return;
        for (int height = 1; height <= headroom; ++height)
            if (!is_open(above(height)))
                return;
        const std::optional<world::Bounds> box = outline(world::collision_boxes(map, nodes, cell), cell);
        if (!box)
            return;
        const glm::dvec3 away = glm::abs((box->min + box->max) / 2.0 - sneaker.feet);
        if (const double distance = std::hypot(away.x, away.z);
            away.x <= range.x && away.z <= range.z && distance < least_distance) {
            least_distance = distance;
            nearest = {cell, *box, sneaker.glitch && is_solid(above(2)) && is_open(above(3))};
        }
    });
    // The height of a low node, such as a slab, may have led the search to the wrong layer.
    return nearest || !held ? nearest : find_ledge(map, nodes, sneaker, std::nullopt);
}

} // namespace welkin::game
