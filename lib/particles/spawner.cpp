#include "particles/spawner.h"

#include <glm/geometric.hpp>

#include <cmath>
#include <numbers>

namespace welkin::particles {
namespace {

glm::vec3 any_direction(Random& random) {
    const float height = 2 * random.share() - 1;
    const float angle = 2 * std::numbers::pi_v<float> * random.share();
    const float across = std::sqrt(1 - height * height);
    return {across * std::cos(angle), height, across * std::sin(angle)};
}

/// The shortest way from a point to the shape.
glm::vec3 way_to(Attractor::Shape shape, glm::vec3 to_origin, glm::vec3 direction) {
    const float square = glm::dot(direction, direction);
    const glm::vec3 along = square > 0 ? direction * (glm::dot(to_origin, direction) / square) : glm::vec3(0);
    return shape == Attractor::Shape::point ? to_origin : shape == Attractor::Shape::line ? to_origin - along : along;
}

std::optional<Placement> placement_of(ObjectId object, const Surroundings& surroundings) {
    return object == 0 ? Placement{} : surroundings.locate(object);
}

} // namespace

Spawner::Spawner(SpawnerDefinition definition, Random& random)
    : definition_(std::move(definition)), left_(definition_.amount) {
    if (!finished())
        schedule(random);
}

void Spawner::schedule(Random& random) {
    const double chance = 1 - double{random.share()};
    if (definition_.seconds > 0) // The earliest of `left_` moments, spread evenly over the time that remains.
        next_birth_ += (definition_.seconds - next_birth_) * (1 - std::pow(chance, 1.0 / left_));
    else // Luanti gives one more a second than is asked for, and games are tuned to that.
        next_birth_ -= std::log(chance) / (definition_.amount + 1);
}

std::size_t Spawner::advance(double seconds, std::size_t most, Random& random) {
    age_ += seconds;
    const bool ends = definition_.seconds > 0;
    std::size_t births = 0;
    for (; !finished() && next_birth_ <= age_ && births < most; ++births) {
        left_ -= ends;
        if (!finished())
            schedule(random);
    }
    if (next_birth_ < age_) {
        if (ends && age_ >= definition_.seconds)
            left_ = 0;
        else if (ends)
            left_ = static_cast<int>(left_ * (definition_.seconds - age_) / (definition_.seconds - next_birth_));
        next_birth_ = age_;
    }
    return births;
}

std::optional<Motion> Spawner::give_birth(const Surroundings& surroundings, Random& random) const {
    const std::optional<Placement> base = placement_of(definition_.attached_to, surroundings);
    if (!base)
        return std::nullopt;
    const float progress = definition_.seconds > 0 ? std::min(static_cast<float>(age_), definition_.seconds) /
                                                         (definition_.seconds + life_margin)
                                                   : 0;
    const auto pick_now = [&](const auto& tween) { return pick(tween.at(progress, random), random); };

    const glm::dvec3 center = base->position + glm::dvec3(base->rotation * pick_now(definition_.position));
    if (!(glm::distance(center, surroundings.eye) <= reach))
        return std::nullopt;
    Motion motion{.position = center,
                  .velocity = base->rotation * pick_now(definition_.velocity),
                  .acceleration = base->rotation * pick_now(definition_.acceleration),
                  .drag = pick_now(definition_.drag),
                  .jitter = definition_.jitter.at(progress, random),
                  .bounce = definition_.bounce.at(progress, random),
                  .lifetime = pick_now(definition_.lifetime)};
    if (definition_.size.from.max > 0 || definition_.size.to.max > 0)
        motion.size = pick_now(definition_.size);
    else if (definition_.traits.node.content != content::ignore_id)
        motion.size = 0;
    if (const glm::vec3 radius = pick_now(definition_.radius); radius != glm::vec3(0))
        motion.position += radius * any_direction(random);
    if (definition_.attractor.shape != Attractor::Shape::none)
        attract(motion, progress, surroundings, random);
    return motion;
}

void Spawner::attract(Motion& motion, float progress, const Surroundings& surroundings, Random& random) const {
    const Attractor& attractor = definition_.attractor;
    const glm::dvec3 origin = placement_of(attractor.origin_object, surroundings).value_or(Placement{}).position +
                              glm::dvec3(attractor.origin.at(progress, random));
    const glm::vec3 direction = placement_of(attractor.direction_object, surroundings).value_or(Placement{}).rotation *
                                attractor.direction.at(progress, random);
    const glm::vec3 way = way_to(attractor.shape, origin - motion.position, direction);
    const float strength = pick(attractor.strength.at(progress, random), random);
    motion.velocity += way * strength;
    if (attractor.kills && strength > 0 && way != glm::vec3(0))
        motion.lifetime = std::min(motion.lifetime, 1 / strength);
}

} // namespace welkin::particles
