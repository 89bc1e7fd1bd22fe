#include "entities/motion.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace welkin::entities {
namespace {

constexpr double world_edge = 32767;

/// Between minus and plus half a turn.
float shortest(float angle) {
    return std::remainder(angle, 2 * std::numbers::pi_v<float>);
}

glm::vec3 shortest(glm::vec3 angles) {
    return {shortest(angles.x), shortest(angles.y), shortest(angles.z)};
}

} // namespace

void Motion::take(const net::object::Move& move) {
    const glm::dvec3 target = glm::clamp(glm::dvec3(move.position), -world_edge, world_edge);
    position_error_ = move.smooth && placed_ ? position() - target : glm::dvec3(0);
    rotation_error_ = placed_ ? shortest(rotation() - shortest(move.rotation)) : glm::vec3(0);
    position_ = target;
    rotation_ = shortest(move.rotation);
    velocity_ = move.velocity;
    acceleration_ = move.acceleration;
    if (move.interval > 0)
        interval_ = std::clamp(move.interval, 0.01F, 1.0F);
    placed_ = true;
}

void Motion::hold(glm::dvec3 position) {
    position_ = position;
    position_error_ = velocity_ = acceleration_ = {};
    rotation_error_ = {};
}

void Motion::face_movement(float seconds, const net::object::Properties& properties) {
    if (!properties.heading_offset || std::max(std::abs(velocity_.x), std::abs(velocity_.z)) < 1e-4)
        return;
    const float heading = static_cast<float>(std::atan2(velocity_.z, velocity_.x)) + *properties.heading_offset;
    const float turn = shortest(heading - rotation().y);
    const float most = properties.turning_speed > 0 ? std::min(properties.turning_speed, 1e6F) * seconds : INFINITY;
    rotation_.y = shortest(rotation().y + std::clamp(turn, -most, most));
    rotation_error_.y = 0;
}

void Motion::advance(float seconds, net::ObjectId id, const net::object::Properties& properties,
                     world::Collider& collider) {
    const double time = seconds;
    if (properties.physical && (velocity_ != glm::dvec3(0) || acceleration_ != glm::dvec3(0))) {
        const float step_height = properties.body.may_step_up(velocity_.y) ? properties.body.step_height : 0;
        const world::Travel travel =
            collider.move({box(properties.body), velocity_, acceleration_, step_height,
                           properties.collides_with_objects ? std::optional<int>(id) : std::nullopt},
                          time);
        position_ += travel.offset;
        velocity_ = travel.velocity;
    } else {
        position_ += (velocity_ + acceleration_ * (time / 2)) * time;
        velocity_ += acceleration_ * time;
    }
    position_ = glm::clamp(position_, -world_edge, world_edge);

    // What is only ever told its position, as players are, must still be gliding when the next report comes.
    const float intervals = seconds / interval_;
    position_error_ *= std::exp(-intervals * (properties.physical ? 3.0F : 0.8F));
    rotation_error_ *= std::exp(-intervals * 2.5F);
    face_movement(seconds, properties);
}

} // namespace welkin::entities
