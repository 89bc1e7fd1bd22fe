#include "game/avatar/player.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace welkin::game {
namespace {

constexpr double longest_step = 0.01;
/// After a longer stall, the rest of the time is lost.
constexpr double longest_move = 0.5;

// Whatever a server sets, these bound the space that one step has to search.
constexpr double top_speed = 500;
constexpr float largest_body = 8;
constexpr double world_edge = 32767;

// Luanti's settings understate its accelerations by these factors, and games are tuned to that.
constexpr double steering_factor = 10;
constexpr double gravity_factor = 2;

glm::dvec3 limited(glm::dvec3 vector, double length) {
    return glm::length(vector) > length ? glm::normalize(vector) * std::max(length, 0.0) : vector;
}

} // namespace

void Player::turn(float by_yaw, float by_pitch) {
    constexpr float full_turn = 2 * std::numbers::pi_v<float>;
    yaw = glm::mod(yaw + by_yaw, full_turn);
    pitch = std::clamp(pitch + by_pitch, glm::radians(-89.5F), glm::radians(89.5F));
}

const content::NodeDefinition& Player::node_at(double height) const {
    return nodes_[map_.node(world::node_around(position + glm::dvec3(0, height, 0))).content];
}

Player::Medium Player::medium(const MoveModes& modes) const {
    if (modes.fly)
        return Medium::flight;
    if (node_at(0.5).climbable || node_at(-0.2).climbable)
        return Medium::ladder;
    // Going in takes deeper water than staying in, which lets a swimmer bob up onto the bank.
    return node_at(in_liquid_ ? 0.1 : 0.5).swimmable ? Medium::liquid : Medium::air;
}

void Player::steer(double seconds, const Keys& keys, Medium medium, bool fast) {
    const double run = movement.speed_fast * physics.speed_fast;
    const double walk = movement.speed_walk * physics.speed_walk;
    const bool creeps = keys.sneak && (medium == Medium::air || medium == Medium::ladder);
    const double pace = fast ? run : creeps ? movement.speed_crouch * physics.speed_crouch : walk;
    const double rise = fast ? run : medium == Medium::ladder ? movement.speed_climb * physics.speed_climb : walk;

    const glm::dvec3 ahead(-std::sin(yaw), 0, std::cos(yaw));
    const glm::dvec3 right(ahead.z, 0, -ahead.x);
    const glm::dvec3 heading = ahead * double(keys.forward - keys.backward) + right * double(keys.right - keys.left);
    const bool airborne = medium == Medium::air && !on_ground_;
    const double acceleration = fast       ? movement.acceleration_fast * physics.acceleration_fast
                                : airborne ? movement.acceleration_air * physics.acceleration_air
                                           : movement.acceleration_default * physics.acceleration_default;
    const double most = std::max(steering_factor * acceleration * physics.speed * seconds, 0.0);

    velocity += limited(limited(heading, 1) * (pace * physics.speed) - glm::dvec3(velocity.x, 0, velocity.z), most);
    if (medium != Medium::air)
        velocity.y += std::clamp((keys.jump - keys.sneak) * rise * physics.speed - velocity.y, -most, most);
}

void Player::resist(double seconds, Medium medium) {
    const int resistance = node_at(in_liquid_ ? 0.1 : 0.5).move_resistance;
    if (resistance == 0 || medium == Medium::flight)
        return;
    double drag = glm::length(velocity);
    if (in_liquid_) {
        const double fluidity = std::max(movement.liquid_fluidity * std::max(physics.liquid_fluidity, 1.0F), 1e-4F);
        drag = std::min(drag / fluidity,
                        steering_factor * movement.liquid_fluidity_smooth * physics.liquid_fluidity_smooth);
    }
    velocity -= limited(velocity, steering_factor * drag * (0.7 + 0.3 * resistance) * seconds);
}

void Player::travel(glm::dvec3 wanted, bool holds_edges) {
    const auto within_reason = [](glm::vec3 corner) {
        return glm::dvec3(glm::clamp(corner, -largest_body, largest_body));
    };
    const world::Bounds box = world::Bounds{within_reason(body.box_min), within_reason(body.box_max)}.moved(position);
    const double step_height = on_ground_ ? std::clamp(body.step_height, 0.0F, largest_body) : 0.2;
    if (holds_edges)
        for (const int axis : {0, 2}) {
            // A little further than the step, so that there is always something left to stand on.
            const glm::dvec3 trial = glm::dvec3(wanted.x, 0, axis == 2 ? wanted.z : 0);
            if (!world::slide(map_, nodes_, box.moved(trial + 0.02 * glm::sign(trial)), {0, -0.6, 0}, 0).blocked.y)
                wanted[axis] = velocity[axis] = 0;
        }

    const world::Slide slide = world::slide(map_, nodes_, box, wanted, step_height);
    position += slide.offset;
    on_ground_ = slide.blocked.y && wanted.y < 0;
    velocity = glm::mix(velocity, glm::dvec3(0), slide.blocked);
}

void Player::step(double seconds, const Keys& keys, const MoveModes& modes) {
    // Until the player's own block is here, there is no telling what they stand on.
    if (!(modes.fly && modes.noclip) && map_.node(world::node_around(position)).content == content::ignore_id) {
        velocity = {};
        return;
    }
    const Medium around = medium(modes);
    in_liquid_ = around == Medium::liquid;
    if (keys.jump && on_ground_ && (around == Medium::air || in_liquid_))
        velocity.y = movement.speed_jump * physics.jump;
    steer(seconds, keys, around, modes.fast && (modes.fly || keys.aux1));
    resist(seconds, around);

    double gravity = 0;
    if (around == Medium::air)
        gravity = movement.gravity * physics.gravity;
    else if (in_liquid_ && keys.jump == keys.sneak)
        gravity = movement.liquid_sink * physics.liquid_sink;
    const glm::dvec3 fall(0, -gravity_factor * gravity * seconds, 0);
    const glm::dvec3 wanted = limited(velocity + fall / 2.0, top_speed) * seconds;
    velocity = limited(velocity + fall, top_speed);

    if (!std::isfinite(glm::length(wanted))) {
        velocity = {};
    } else if (modes.fly && modes.noclip) {
        position += wanted;
        on_ground_ = false;
    } else if (wanted != glm::dvec3(0)) {
        travel(wanted, keys.sneak && physics.sneak && on_ground_ && around == Medium::air);
    }
}

void Player::move(double seconds, const Keys& keys, const MoveModes& modes) {
    position = glm::clamp(position, -world_edge, world_edge);
    seconds = std::min(seconds, longest_move);
    const int steps = static_cast<int>(std::ceil(seconds / longest_step));
    for (int done = 0; done < steps; ++done)
        step(seconds / steps, keys, modes);
}

} // namespace welkin::game
