#include "game/avatar/gait.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace welkin::game {
namespace {

constexpr double steps_per_node = 0.6;
// In nodes a second.
constexpr double slowest_pace = 1;
constexpr double fastest_pace = 7;
constexpr double settling_pace = 6;

/// 0 unless they walk, swim or climb.
double pace_of(const Player& player) {
    const Footing& footing = player.footing();
    const bool goes_along = std::hypot(player.velocity.x, player.velocity.z) > slowest_pace;
    const bool goes_up_or_down = std::abs(player.velocity.y) > slowest_pace;
    const bool strides = (goes_along && (footing.on_ground || footing.swimming)) ||
                         (goes_up_or_down && (footing.climbing || footing.swimming));
    return strides ? std::min(glm::length(player.velocity), fastest_pace) : 0;
}

/// Lets a sound through, unless the last was too recent.
bool spaced(bool due, double& since_last, double least_gap) {
    if (!due || since_last < least_gap)
        return false;
    since_last = 0;
    return true;
}

} // namespace

bool Gait::stride(double seconds, double pace) {
    if (pace == 0) {
        const double rest = std::round(steps_);
        const double most = settling_pace * steps_per_node * seconds;
        steps_ = std::abs(rest - steps_) <= most ? 0 : steps_ + std::copysign(most, rest - steps_);
        return false;
    }
    const double next = steps_ + pace * steps_per_node * seconds;
    const bool foot_came_down = std::ceil(next) > std::ceil(steps_);
    steps_ = std::fmod(next, 2);
    return foot_came_down;
}

Gait::Beat Gait::advance(double seconds, const Player& player, const Player::Events& events, bool flies) {
    since_footstep_ += seconds;
    since_jump_ += seconds;
    const bool stepped = stride(seconds, flies ? 0 : pace_of(player));
    return {spaced(stepped || events.landed, since_footstep_, 0.03), spaced(events.jumped, since_jump_, 0.2)};
}

glm::dvec2 Gait::sway() const {
    const double side = std::sin(steps_ * std::numbers::pi);
    return {0.03 * side, -0.028 * side * side};
}

} // namespace welkin::game
