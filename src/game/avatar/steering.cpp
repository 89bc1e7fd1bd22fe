#include "game/avatar/steering.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace welkin::game {
namespace {

// Luanti's settings understate its forces by these factors, and games are tuned to that.
constexpr double steering_factor = 10;
constexpr double gravity_factor = 2;
constexpr double drag_factor = 10;

glm::dvec3 limited(glm::dvec3 vector, double length) {
    return glm::length(vector) > length ? glm::normalize(vector) * length : vector;
}

/// 1 for up, -1 for down.
int vertical_wish(const Keys& keys, const MovingOptions& options, const Footing& footing) {
    const bool in_medium = footing.swimming || footing.climbing;
    if (keys.jump && !keys.sneak && (options.modes.fly || (in_medium && footing.may_rise && !footing.can_jump)))
        return 1;
    const bool asks_down = options.aux1_descends ? keys.aux1 : keys.sneak && !keys.jump;
    return asks_down && (options.modes.fly || ((in_medium || footing.wading) && footing.may_descend)) ? -1 : 0;
}

bool goes_fast(const Keys& keys, const MovingOptions& options, const Footing& footing) {
    if (!options.modes.fast)
        return false;
    if (options.modes.fly)
        return keys.aux1 || options.always_fly_fast || options.aux1_descends;
    return keys.aux1 && !(options.aux1_descends && (footing.is_wet() || footing.climbing));
}

/// The share of the usual hold on the ground. Stopping is harder than starting.
double traction(int slipperiness, bool walks) {
    return slipperiness > 0 ? std::max(1.0 / (slipperiness * (walks ? 1 : 2) + 1), 0.001) : 1;
}

} // namespace

Abilities::Abilities(const net::message::Movement& game, const net::PhysicsOverride& factors) {
    const double speed = factors.speed;
    walk_speed = speed * game.speed_walk * factors.speed_walk;
    crouch_speed = speed * game.speed_crouch * factors.speed_crouch;
    fast_speed = speed * game.speed_fast * factors.speed_fast;
    climb_speed = speed * game.speed_climb * factors.speed_climb;
    jump_speed = double{game.speed_jump} * factors.jump;
    acceleration = steering_factor * speed * game.acceleration_default * factors.acceleration_default;
    air_acceleration = steering_factor * speed * game.acceleration_air * factors.acceleration_air;
    fast_acceleration = steering_factor * speed * game.acceleration_fast * factors.acceleration_fast;
    gravity = gravity_factor * game.gravity * factors.gravity;
    liquid_gravity = gravity_factor * game.liquid_sink * factors.liquid_sink;
    fluidity = std::max(double{game.liquid_fluidity} * std::max(factors.liquid_fluidity, 1.0F), 1e-4);
    most_liquid_drag = std::max(drag_factor * game.liquid_fluidity_smooth * factors.liquid_fluidity_smooth, 0.0);
}

Effort effort_of(const Keys& keys, const MovingOptions& options, const Footing& footing, const Abilities& abilities) {
    const bool flies = options.modes.fly;
    const bool on_foot = !flies && !footing.is_wet();
    const bool fast = goes_fast(keys, options, footing);
    const int wish = vertical_wish(keys, options, footing);
    const bool walks = keys.heading() != glm::ivec2(0);

    double pace = on_foot && keys.sneak ? abilities.crouch_speed : abilities.walk_speed;
    double rise =
        flies || (wish > 0 ? footing.swimming : footing.is_wet()) ? abilities.walk_speed : abilities.climb_speed;
    if (fast)
        pace = rise = abilities.fast_speed;

    Effort effort;
    effort.velocity = limited({keys.heading().x, 0, keys.heading().y}, 1) * pace + glm::dvec3(0, wish * rise, 0);
    effort.jumps = !flies && keys.jump && footing.can_jump;
    effort.follows_pitch = options.pitch_move && (flies || footing.swimming);
    effort.stays_afloat = wish != 0 || (effort.follows_pitch && walks);

    const bool in_air = effort.jumps || !(flies || footing.on_ground || footing.swimming || footing.climbing);
    const double usual = in_air ? abilities.air_acceleration : abilities.acceleration;
    const double acceleration = std::max(fast ? abilities.fast_acceleration : usual, 0.0);
    effort.level_acceleration = acceleration * (on_foot ? traction(footing.slipperiness, walks) : 1);
    effort.vertical_acceleration = in_air ? 0 : acceleration;
    return effort;
}

glm::dvec3 steered(glm::dvec3 velocity, const Effort& effort, float yaw, float pitch, double seconds) {
    const double turn = yaw;
    const double tilt = effort.follows_pitch ? pitch : 0;
    const glm::dvec3 right(std::cos(turn), 0, std::sin(turn));
    const glm::dvec3 ahead(-right.z * std::cos(tilt), -std::sin(tilt), right.x * std::cos(tilt));
    const glm::dvec3 up = tilt == 0 ? glm::dvec3(0, 1, 0) : glm::cross(ahead, right);

    const glm::dvec3 level_lack = right * (effort.velocity.x - glm::dot(velocity, right)) +
                                  ahead * (effort.velocity.z - glm::dot(velocity, ahead));
    const glm::dvec3 vertical_lack = up * (effort.velocity.y - glm::dot(velocity, up));
    return velocity + limited(level_lack, effort.level_acceleration * seconds) +
           limited(vertical_lack, effort.vertical_acceleration * seconds);
}

glm::dvec3 resisted(glm::dvec3 velocity, const Footing& footing, const Abilities& abilities, double seconds) {
    if (footing.resistance == 0)
        return velocity;
    const double speed = glm::length(velocity);
    const double drag = footing.is_wet() ? std::min(speed / abilities.fluidity, abilities.most_liquid_drag) : speed;
    return velocity - limited(velocity, drag_factor * drag * (0.7 + 0.3 * footing.resistance) * seconds);
}

} // namespace welkin::game
