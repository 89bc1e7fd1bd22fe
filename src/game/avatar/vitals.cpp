#include "game/avatar/vitals.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace welkin::game {
namespace {

/// In nodes a second. Each one more costs a point.
constexpr double safe_landing = 14;
constexpr float flinch_length = 0.25F;
constexpr float strongest_flash = 0.5F;
constexpr float flash_fade_rate = 1.5F;

double fall_factor(const content::Groups& groups) {
    return 1 + groups["fall_damage_add_percent"] / 100.0;
}

} // namespace

int fall_damage(const world::Impact& landing, const content::NodeTable& nodes, const content::Groups& armor) {
    const std::optional<content::ContentId>& content = landing.obstacle.content;
    if (content == content::ignore_id || armor["immortal"] != 0)
        return 0;
    // As in Luanti, armour softens only a landing on a node.
    const double factor = content ? fall_factor(nodes[*content].groups) * fall_factor(armor) : 1;
    const double excess = (landing.rebound - landing.speed) * factor - safe_landing;
    return static_cast<int>(std::lround(std::clamp(excess, 0.0, 65535.0)));
}

bool Vitals::take(const net::message::Health& health, int max_health) {
    const int damage = std::exchange(health_, health.points).value_or(0) - health.points;
    if (damage <= 0 || !health.shows_damage)
        return false;
    if (health.points > 0) {
        const float share = static_cast<float>(damage) / static_cast<float>(std::max(max_health, 1));
        flash_ = std::min(flash_ + 0.37F + 0.25F * share, strongest_flash);
        flinch_seconds_ = flinch_length;
        flinch_strength_ = std::clamp(5 * share, 1.0F, 4.0F);
    }
    return true;
}

void Vitals::advance(double seconds) {
    flash_ = std::max(flash_ - flash_fade_rate * static_cast<float>(seconds), 0.0F);
    flinch_seconds_ = std::max(flinch_seconds_ - static_cast<float>(seconds), 0.0F);
}

float Vitals::flinch() const {
    return flinch_strength_ * (1 - std::abs(2 * flinch_seconds_ / flinch_length - 1));
}

float Vitals::tilt() const {
    return glm::radians(0.75F) * flinch();
}

float Vitals::dip() const {
    return 0.075F * flinch();
}

} // namespace welkin::game
