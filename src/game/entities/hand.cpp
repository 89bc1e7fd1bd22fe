#include "game/entities/hand.h"

#include "entities/object.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace welkin::game {
namespace {

constexpr float seconds_to_lower = 0.125F;
constexpr float radians_per_node = 1.9F;
constexpr float fastest_pace = 7;

} // namespace

bool Hand::advance(float seconds, const content::ItemStack& wanted, float pace) {
    stride_ =
        std::fmod(stride_ + std::min(pace, fastest_pace) * radians_per_node * seconds, 2 * std::numbers::pi_v<float>);
    swing_ = std::clamp(swing_ + (pace > 1 ? 4 : -4) * seconds, 0.0F, 1.0F);

    const bool is_right = is_set_ && wanted.name == item_.name && wanted.metadata == item_.metadata;
    lowered_ = std::clamp(lowered_ + (is_right ? -seconds : seconds) / seconds_to_lower, 0.0F, 1.0F);
    if (is_right || lowered_ < 1)
        return false;
    item_ = {wanted.name, 1, 0, wanted.metadata};
    is_set_ = true;
    return true;
}

glm::vec3 Hand::position() const {
    const glm::vec3 sway(-std::sin(stride_), std::abs(std::sin(stride_)), 0);
    return glm::vec3(5.5F, -3.5F - 4 * lowered_, 6.5F) + 0.3F * swing_ * sway;
}

glm::mat3 Hand::axes() const {
    // Games draw their tools and hands for this pose.
    return glm::mat3_cast(glm::quat(glm::radians(glm::vec3(-100, 120, -100)))) / entities::model_units_per_node;
}

} // namespace welkin::game
