#include "app/toggles.h"

#include "settings/settings.h"

#include <fmt/core.h>

#include <cmath>

namespace welkin::app {

std::vector<std::string> apply_toggles(const game::Controls& controls, game::Options& options,
                                       const game::Venue& venue) {
    using game::Action;
    const game::ActionSet& pressed = controls.pressed;
    std::vector<std::string> notices;
    const auto toggle = [&](Action action, bool& mode, std::string_view label, std::string_view privilege = {}) {
        if (!pressed.has(action))
            return;
        mode = !mode;
        notices.push_back(fmt::format("{} is {}", label, mode ? "on" : "off"));
        if (mode && !privilege.empty() && !venue.has_privilege(privilege))
            notices.back() += fmt::format(", but you lack the {} privilege", privilege);
    };
    toggle(Action::toggle_fly, options.moving.modes.fly, "Flying", "fly");
    toggle(Action::toggle_fast, options.moving.modes.fast, "Fast movement", "fast");
    toggle(Action::toggle_noclip, options.moving.modes.noclip, "Flying through walls", "noclip");
    toggle(Action::toggle_pitch_move, options.moving.pitch_move, "Pitch move");
    toggle(Action::toggle_cinematic, options.moving.cinematic, "Cinematic camera");
    toggle(Action::auto_forward, options.moving.auto_forward, "Automatic forward");
    if (options.moving.auto_forward)
        toggle(Action::backward, options.moving.auto_forward, "Automatic forward");
    if (controls.is_down(Action::sneak))
        toggle(Action::minimap, options.hud.round_minimap, "The round minimap");
    toggle(Action::toggle_fog, options.view.fog, "Fog");
    toggle(Action::mute, options.sound.muted, "Mute");
    if (pressed.has(Action::louder) || pressed.has(Action::quieter)) {
        float& volume = options.sound.volume;
        volume =
            std::clamp(std::round(volume * 100 + (pressed.has(Action::louder) ? 10.0F : -10.0F)) / 100, 0.0F, 1.0F);
        notices.push_back(fmt::format("Volume: {:.0f}%", volume * 100));
    }
    if (pressed.has(Action::more_range) || pressed.has(Action::less_range)) {
        float& range = options.view.range;
        range = std::clamp(range + (pressed.has(Action::more_range) ? 10.0F : -10.0F), settings::min_viewing_range,
                           settings::max_viewing_range);
        notices.push_back(fmt::format("Viewing range: {}", range));
    }
    return notices;
}

} // namespace welkin::app
