#include "particles/physics.h"

#include <glm/vector_relational.hpp>

namespace welkin::particles {
namespace {

/// In nodes. Mods turn collision on for lightning bolts that are a million nodes in volume.
constexpr float max_box_side = 6;

glm::bvec3 overlap(const world::Bounds& a, const world::Bounds& b) {
    return glm::lessThan(glm::max(a.min, b.min), glm::min(a.max, b.max));
}

/// Takes back the part of a move that led into the object.
void stop_at(const world::Bounds& object, const world::Bounds& box, world::Slide& slide) {
    const world::Bounds swept{box.min + glm::min(slide.offset, 0.0), box.max + glm::max(slide.offset, 0.0)};
    if (!glm::all(overlap(swept, object)))
        return;
    const glm::bvec3 before = overlap(box, object);
    for (int axis = 0; axis < 3; ++axis)
        if (!before[axis]) {
            slide.offset[axis] = 0;
            slide.blocked[axis] = true;
        }
}

/// As in Luanti, only the fastest axis turns back, whichever side was hit.
void rebound(glm::vec3& velocity, float bounce) {
    const glm::vec3 speed = glm::abs(velocity);
    const float fastest = std::max({speed.x, speed.y, speed.z});
    for (int axis = 0; axis < 3; ++axis)
        if (speed[axis] == fastest)
            velocity[axis] *= -bounce;
}

} // namespace

bool Physics::afford(double tests) {
    if (tests > tests_left_)
        return false;
    tests_left_ -= tests;
    return true;
}

bool Physics::is_clear(glm::ivec3 first, glm::ivec3 last) const {
    bool clear = true;
    world::for_each_position(first, last, [&](glm::ivec3 position) {
        const content::ContentId id = surroundings_.map.node(position).content;
        clear = clear && id != content::ignore_id && !surroundings_.nodes[id].walkable;
    });
    return clear;
}

std::optional<world::Slide> Physics::slide(const world::Bounds& box, glm::dvec3 wanted, const Traits& traits) {
    const world::Bounds swept{box.min + glm::min(wanted, 0.0), box.max + glm::max(wanted, 0.0)};
    if (!is_in_world(box.moved(wanted).min) || !is_in_world(swept.min) || !is_in_world(swept.max))
        return std::nullopt;
    const glm::ivec3 first = world::node_around(swept.min);
    const glm::ivec3 last = world::node_around(swept.max);
    const glm::dvec3 searched(last - first + 3);
    if (!afford(searched.x * searched.y * searched.z))
        return std::nullopt;

    // Most are in open air, which takes two nodes to tell. The lower one is for fences, which reach up.
    world::Slide result{wanted};
    if (!is_clear(first - glm::ivec3(0, 1, 0), last))
        result = world::slide(surroundings_.map, surroundings_.nodes, box, wanted, 0);

    if (traits.collides_with_objects) {
        if (!objects_)
            objects_ = surroundings_.solid_objects();
        if (!afford(static_cast<double>(objects_->size())))
            return std::nullopt;
        for (const world::Bounds& object : *objects_)
            stop_at(object, box, result);
    }
    return result;
}

bool Physics::move(Motion& motion, const Traits& traits) {
    motion.velocity *= glm::max(1.0F - motion.drag * seconds_, 0.0F);
    motion.velocity += pick(motion.jitter, random_) * seconds_;
    const glm::vec3 gain = motion.acceleration * seconds_;
    std::optional<world::Slide> moved = world::Slide{(motion.velocity + gain / 2.0F) * seconds_};
    if (traits.collides && moved->offset != glm::dvec3(0)) {
        const double half = std::min(std::abs(motion.size), max_box_side) / 2;
        moved = slide({motion.position - half, motion.position + half}, moved->offset, traits);
    }
    if (!moved)
        return false;

    motion.position += moved->offset;
    if (!glm::any(moved->blocked))
        motion.velocity += gain;
    else if (traits.dies_on_contact)
        return false;
    else if (const float bounce = pick(motion.bounce, random_); bounce > 0)
        rebound(motion.velocity, bounce);
    else
        motion.velocity = glm::mix(motion.velocity + gain, glm::vec3(0), moved->blocked);
    return is_in_world(motion.position);
}

} // namespace welkin::particles
