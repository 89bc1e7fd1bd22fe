#include "game/entities/hand.h"

#include "entities/object.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace welkin::game {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr float seconds_to_lower = 0.125F;
constexpr float radians_per_node = 1.9F;
constexpr float fastest_pace = 7;
constexpr float swings_per_second = 3.5F;
constexpr glm::vec2 most_lag(0.35F, 0.5F);
constexpr float seconds_to_catch_up = 0.1F;

glm::quat pose(glm::vec3 degrees) {
    return {glm::radians(degrees)};
}

} // namespace

void Hand::advance(float seconds, const content::ItemStack& wanted, const Bearing& bearing) {
    stride_ = std::fmod(stride_ + std::min(bearing.pace, fastest_pace) * radians_per_node * seconds, 2 * pi);
    sway_ = std::clamp(sway_ + (bearing.pace > 1 ? 4 : -4) * seconds, 0.0F, 1.0F);
    lag_ = glm::clamp(lag_ * std::exp(-seconds / seconds_to_catch_up) + bearing.turn, -most_lag, most_lag);
    readiness_ = bearing.readiness;
    if (swing_ && (*swing_ += seconds * swings_per_second) >= 1)
        swing_.reset();

    const bool is_right = is_set_ && wanted.name == item_.name && wanted.metadata == item_.metadata;
    lowered_ = std::clamp(lowered_ + (is_right ? -seconds : seconds) / seconds_to_lower, 0.0F, 1.0F);
    if (!is_right && lowered_ == 1) {
        item_ = {wanted.name, 1, 0, wanted.metadata};
        is_set_ = true;
    }
}

float Hand::droop() const {
    return (1 - readiness_) * std::max(2 * swing_.value_or(1) - 1, 0.0F);
}

glm::vec3 Hand::position() const {
    const glm::vec3 rest(glm::vec2(5.5F - 3.5F * droop(), -3.5F - 4 * lowered_ - 2.5F * droop() * droop()) + lag_,
                         6.5F);
    if (!swing_)
        return rest + 0.3F * sway_ * glm::vec3(-std::sin(stride_), std::abs(std::sin(stride_)), 0);
    // Over the top to the middle of the picture, and back underneath.
    const float out = std::sin(pi * *swing_);
    return rest + glm::vec3(-5 * out, (2.6F - *swing_) * std::sin(2 * pi * *swing_), 1.25F * std::sqrt(std::abs(out)));
}

glm::mat3 Hand::axes() const {
    // Games draw their tools and hands for these two poses.
    const glm::quat rest = pose({-100, 120 + 70 * droop() * std::sqrt(droop()), -100});
    const glm::quat struck = pose({80, 30, 100});
    return glm::mat3_cast(glm::slerp(rest, struck, std::sin(pi * swing_.value_or(0)))) / entities::model_units_per_node;
}

} // namespace welkin::game
