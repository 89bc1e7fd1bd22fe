#include "world/collision/obstacles.h"

#include "world/node_boxes.h"

#include <algorithm>
#include <cmath>

namespace welkin::world {
namespace {

using content::NodeBox;

/// How far into an obstacle a box may be and still be put back out.
constexpr double recovery = 0.2;

const NodeBox& solid_shape(const content::NodeDefinition& definition) {
    return definition.collision_box.fixed.empty() ? definition.node_box : definition.collision_box;
}

bool overlap_across(int axis, const Bounds& a, const Bounds& b) {
    const auto overlap_on = [&](int other) {
        return a.max[other] > b.min[other] + Obstacles::tolerance && a.min[other] < b.max[other] - Obstacles::tolerance;
    };
    return overlap_on((axis + 1) % 3) && overlap_on((axis + 2) % 3);
}

double level_length2(glm::dvec3 vector) {
    return vector.x * vector.x + vector.z * vector.z;
}

} // namespace

std::vector<content::Box> collision_boxes(const Map& map, const content::NodeTable& nodes, glm::ivec3 cell) {
    const Node node = map.node(cell);
    const unsigned mask = connection_mask(nodes, node, [&](glm::ivec3 step) { return map.node(cell + step); });
    return resolve_boxes(solid_shape(nodes[node.content]), nodes[node.content], node.param2, mask);
}

Bounds Obstacles::reach(const Bounds& box, glm::dvec3 wanted, double step_height) {
    const glm::dvec3 climb(0, level_length2(wanted) > 0 ? step_height : 0, 0);
    return Bounds{box.min + glm::min(wanted, 0.0), box.max + glm::max(wanted, climb)}.grown(recovery);
}

void Obstacles::add_nodes(const Map& map, const content::NodeTable& nodes, const Bounds& area) {
    const auto consider = [&](const content::Box& box, content::ContentId id, glm::ivec3 cell) {
        if (const Bounds placed = Bounds{box.min, box.max}.moved(cell); placed.overlaps(area))
            all_.push_back({placed, id, cell});
    };
    // Further than the area, as boxes such as a fence's reach out of their own node.
    const glm::ivec3 first = node_around(area.min - (1 - recovery));
    const glm::ivec3 last = node_around(area.max + (1 - recovery));
    for_each_position(block_around(first), block_around(last), [&](glm::ivec3 block_position) {
        const Block* block = map.block(block_position);
        if (block && block->is_uniform() && block->at({}).content == content::air_id)
            return;
        const glm::ivec3 origin = block_position * block_size;
        for_each_position(glm::max(first, origin), glm::min(last, origin + block_size - 1), [&](glm::ivec3 cell) {
            const content::ContentId id = block ? block->at(cell - origin).content : content::ignore_id;
            if (id == content::air_id || (id != content::ignore_id && !nodes[id].walkable))
                return;
            if (solid_shape(nodes[id]).kind == NodeBox::Kind::regular)
                consider(content::whole_node, id, cell);
            else
                for (const content::Box& box : collision_boxes(map, nodes, cell))
                    consider(box, id, cell);
        });
    });
}

void Obstacles::sweep(Passage& passage, const Bounds& start, int axis, double distance) const {
    if (distance == 0)
        return;
    const Bounds box = start.moved(passage.offset);
    double free = std::abs(distance);
    for (const Obstacle& obstacle : all_) {
        const Bounds& other = obstacle.box;
        const double gap = distance > 0 ? other.min[axis] - box.max[axis] : box.min[axis] - other.max[axis];
        const double deepest = std::clamp((other.max[axis] - other.min[axis]) / 2, tolerance, recovery);
        if (gap < free && gap >= -deepest && overlap_across(axis, box, other)) {
            free = gap;
            passage.blocked[axis] = true;
            passage.stopped_by[axis] = &obstacle;
        }
    }
    passage.offset[axis] += distance > 0 ? free : -free;
}

Obstacles::Passage Obstacles::sweep_each_axis(const Bounds& box, glm::dvec3 wanted) const {
    Passage passage;
    for (const int axis : {1, 0, 2})
        sweep(passage, box, axis, wanted[axis]);
    return passage;
}

Obstacles::Passage Obstacles::slide(const Bounds& box, glm::dvec3 wanted, double step_height) const {
    const Passage direct = sweep_each_axis(box, wanted);
    // A ledge of just the step's height is too high.
    const double climb = step_height - 1.01 * tolerance;
    if ((!direct.blocked.x && !direct.blocked.z) || climb <= std::max(direct.offset.y, 0.0))
        return direct;

    // Try the same move from higher up, then come down onto whatever is there.
    Passage stepped = sweep_each_axis(box, {wanted.x, climb, wanted.z});
    const glm::dvec3 gain = stepped.offset - direct.offset;
    if (gain.x * wanted.x + gain.z * wanted.z <= 0)
        return direct;
    sweep(stepped, box, 1, std::min(-gain.y, -tolerance));
    // What was on its way up carries on.
    stepped.blocked.y = wanted.y <= 0 && floor_under(box.moved(stepped.offset));
    return stepped;
}

const Obstacle* Obstacles::floor_under(const Bounds& box) const {
    const auto off_center = [&](const Obstacle& obstacle) {
        return level_length2(obstacle.box.min + obstacle.box.max - box.min - box.max);
    };
    const Obstacle* nearest = nullptr;
    for (const Obstacle& obstacle : all_)
        if (std::abs(box.min.y - obstacle.box.max.y) <= tolerance && overlap_across(1, box, obstacle.box) &&
            (!nearest || off_center(obstacle) < off_center(*nearest)))
            nearest = &obstacle;
    return nearest;
}

} // namespace welkin::world
