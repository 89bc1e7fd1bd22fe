#include "world/ray.h"

#include "world/node_boxes.h"

#include <algorithm>
#include <cmath>

namespace welkin::world {
namespace {

using content::Pointability;

/// The most that any of its boxes can be from the node's centre along an axis, whichever way it is turned.
float extent_of(const content::NodeBox& boxes) {
    constexpr float highest_level = 255.0F / 64 - 0.5F;
    float extent = boxes.kind == content::NodeBox::Kind::leveled ? highest_level : 0;
    const auto include = [&extent](const std::vector<Box>& part) {
        for (const Box& box : part) {
            const glm::vec3 farthest = glm::max(box.max, -box.min);
            extent = std::max({extent, farthest.x, farthest.y, farthest.z});
        }
    };
    include(boxes.fixed);
    for (const content::NodeBox::Connections& parts : boxes.connections) {
        std::ranges::for_each(parts.joined, include);
        std::ranges::for_each(parts.parted, include);
        include(parts.alone);
        include(parts.alone_sideways);
    }
    return extent;
}

Pointability pointability_of(const content::NodeDefinition& node, const content::ItemDefinition& item) {
    const bool is_wanted_liquid = item.points_at_liquids && node.liquid != content::LiquidType::none;
    return item.node_pointing.match(node.name, node.groups)
        .value_or(is_wanted_liquid ? Pointability::pointable : node.pointability);
}

/// The cell that a point on a box's surface belongs to: on a boundary, the one towards the box.
glm::ivec3 cell_behind(glm::dvec3 point, const Box& box) {
    constexpr double nudge = 0.002;
    const glm::bvec3 is_low = glm::lessThan(point, glm::dvec3(box.min + box.max) / 2.0);
    return node_around(point + glm::mix(glm::dvec3(-nudge), glm::dvec3(nudge), is_low));
}

} // namespace

std::optional<BoxHit> intersect(const Ray& ray, const Box& box) {
    BoxHit entry{0, {0, 0, 0}};
    double exit = ray.length;
    for (int axis = 0; axis < 3; ++axis) {
        const double to_min = box.min[axis] - ray.origin[axis];
        const double to_max = box.max[axis] - ray.origin[axis];
        const double pace = ray.direction[axis];
        if (pace == 0) {
            if (to_min > 0 || to_max < 0)
                return std::nullopt;
            continue;
        }
        if (const double distance = (pace > 0 ? to_min : to_max) / pace; distance > entry.distance) {
            entry = {distance, {0, 0, 0}};
            entry.normal[axis] = pace > 0 ? -1 : 1;
        }
        exit = std::min(exit, (pace > 0 ? to_max : to_min) / pace);
    }
    return entry.distance <= exit ? std::optional(entry) : std::nullopt;
}

std::vector<Box> selection_boxes(const Map& map, const content::NodeTable& nodes, glm::ivec3 position) {
    const Node node = map.node(position);
    const content::NodeDefinition& definition = nodes[node.content];
    const unsigned mask = connection_mask(nodes, node, [&](glm::ivec3 step) { return map.node(position + step); });
    return resolve_boxes(definition.selection_box, definition, node.param2, mask);
}

NodePointer::NodePointer(const Map& map, const content::NodeTable& nodes) : map_(map), nodes_(nodes) {
    float extent = 0.5F;
    for (std::size_t id = 0; id < nodes.id_limit(); ++id)
        extent = std::max(extent, extent_of(nodes[id].selection_box));
    overhang_ = static_cast<int>(std::ceil(std::min<float>(extent - 0.5F, max_overhang)));
}

std::optional<NodeHit> NodePointer::cast_at(glm::ivec3 position, const Ray& ray,
                                            const content::ItemDefinition& item) const {
    const content::ContentId content = map_.node(position).content;
    if (content == content::ignore_id)
        return std::nullopt;
    const Pointability pointability = pointability_of(nodes_[content], item);
    if (pointability == Pointability::through)
        return std::nullopt;

    const Ray local{ray.origin - glm::dvec3(position), ray.direction, ray.length};
    std::optional<NodeHit> nearest;
    for (const Box& box : selection_boxes(map_, nodes_, position))
        if (const std::optional<BoxHit> hit = intersect(local, box);
            hit && (!nearest || hit->distance < nearest->distance)) {
            const glm::ivec3 cell = position + cell_behind(local.origin + hit->distance * local.direction, box);
            nearest = {*hit, position, cell + hit->normal, pointability == Pointability::blocking};
        }
    return nearest;
}

std::optional<NodeHit> NodePointer::cast(const Ray& ray, const content::ItemDefinition& item) const {
    std::optional<NodeHit> nearest;
    const auto visit = [&](glm::ivec3 position) {
        if (const std::optional<NodeHit> hit = cast_at(position, ray, item);
            hit && (!nearest || hit->distance < nearest->distance))
            nearest = hit;
    };

    // Walk the cells that the ray crosses, with a cube around each that holds every node that could reach into it.
    glm::ivec3 cell = node_around(ray.origin);
    for_each_position(cell - overhang_, cell + overhang_, visit);
    const glm::ivec3 step(glm::sign(ray.direction));
    while (true) {
        int axis = 0;
        double to_next = INFINITY;
        for (int other = 0; other < 3; ++other)
            if (step[other] != 0)
                if (const double distance =
                        (cell[other] + step[other] / 2.0 - ray.origin[other]) / ray.direction[other];
                    distance < to_next) {
                    axis = other;
                    to_next = distance;
                }
        if (to_next > ray.length || (nearest && nearest->distance < to_next))
            return nearest;

        // Only the cube's leading face is new.
        cell[axis] += step[axis];
        glm::ivec3 first = cell - overhang_;
        glm::ivec3 last = cell + overhang_;
        first[axis] = last[axis] = cell[axis] + step[axis] * overhang_;
        for_each_position(first, last, visit);
    }
}

} // namespace welkin::world
