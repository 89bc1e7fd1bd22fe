#include "game/acting/digging.h"

#include <algorithm>
#include <utility>

namespace welkin::game {
namespace {

constexpr float short_rest = 0.15F;
constexpr float longest_rest = 0.3F;

} // namespace

std::optional<Digging::Site> Digging::advance(float seconds, bool button_down, const Site* aimed_at) {
    rest_ = std::max(rest_ - seconds, 0.0F);
    seconds_dug_ += seconds;
    if (!button_down) {
        awaits_release_ = ignores_objects_ = false;
        if (std::exchange(release_ends_rest_, false))
            rest_ = 0;
    }
    const bool goes_on = site_ && button_down && aimed_at && aimed_at->under == site_->under;
    return goes_on ? std::nullopt : std::exchange(site_, std::nullopt);
}

Digging::Step Digging::dig(const Site& site, std::optional<float> needed) {
    const bool began = !std::exchange(site_, site);
    if (began || !needed)
        seconds_dug_ = 0;
    ignores_objects_ = true;
    if (!needed || seconds_dug_ < *needed) {
        progress_ = needed ? std::optional(seconds_dug_ / *needed) : std::nullopt;
        return {began, false};
    }

    site_.reset();
    // Torches and the like go as fast as the player can click.
    release_ends_rest_ = *needed == 0;
    awaits_release_ = options_.once_per_press;
    rest_ = std::max(*needed == 0 ? short_rest : std::min(*needed / stages_, longest_rest),
                     options_.least_seconds_between_digs - *needed);
    return {began, true};
}

void Digging::rest_after_punch() {
    rest_ = std::max(short_rest, options_.least_seconds_between_digs);
}

} // namespace welkin::game
