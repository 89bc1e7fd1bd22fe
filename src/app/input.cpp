#include "app/input.h"

#include <SDL_events.h>
#include <fmt/core.h>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace welkin::app {

using Kind = settings::Trigger::Kind;

Input::Input(const settings::Settings& settings)
    : keymap_(settings.keymap),
      radians_per_pixel_(glm::radians(settings.mouse_sensitivity) * glm::vec2(-1, settings.invert_mouse ? -1 : 1)),
      controls_{.modes = settings.game.modes, .view = settings.game.view} {}

void Input::capture_mouse(bool capture) {
    captured_ = capture;
    SDL_SetRelativeMouseMode(capture ? SDL_TRUE : SDL_FALSE);
}

std::optional<Input::Command> Input::take(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (event.key.keysym.sym == SDLK_ESCAPE && event.type == SDL_KEYDOWN)
            capture_mouse(false);
        else if (!event.key.repeat)
            return press({{Kind::scancode, event.key.keysym.scancode}, {Kind::keycode, event.key.keysym.sym}},
                         event.type == SDL_KEYDOWN);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (!captured_ && event.type == SDL_MOUSEBUTTONDOWN)
            capture_mouse(true);
        else
            return press({{Kind::mouse_button, event.button.button}}, event.type == SDL_MOUSEBUTTONDOWN);
        break;
    case SDL_MOUSEMOTION:
        if (captured_)
            controls_.turn += radians_per_pixel_ * glm::vec2(event.motion.xrel, event.motion.yrel);
        break;
    case SDL_MOUSEWHEEL: controls_.slot.steps -= event.wheel.y; break;
    default: break;
    }
    return {};
}

std::optional<Input::Command> Input::press(const settings::KeyBinding& triggers, bool down) {
    const auto is = [&triggers](const settings::KeyBinding& binding) {
        return std::find_first_of(binding.begin(), binding.end(), triggers.begin(), triggers.end()) != binding.end();
    };
    const auto hold = [&](const settings::KeyBinding& binding, bool& held) { held = is(binding) ? down : held; };
    game::Keys& keys = controls_.keys;
    hold(keymap_.forward, keys.forward);
    hold(keymap_.backward, keys.backward);
    hold(keymap_.left, keys.left);
    hold(keymap_.right, keys.right);
    hold(keymap_.jump, keys.jump);
    hold(keymap_.sneak, keys.sneak);
    hold(keymap_.aux1, keys.aux1);
    if (!down)
        return {};
    controls_.next_camera |= is(keymap_.camera_mode);
    controls_.slot.steps += is(keymap_.next_slot) - is(keymap_.previous_slot);
    if (const auto* slot = std::ranges::find_if(keymap_.slots, is); slot != keymap_.slots.end())
        controls_.slot.slot = slot - keymap_.slots.begin();
    if (is(keymap_.toggle_fly))
        toggle(controls_.modes.fly, "Flying", "fly");
    if (is(keymap_.toggle_fast))
        toggle(controls_.modes.fast, "Fast movement", "fast");
    if (is(keymap_.toggle_noclip))
        toggle(controls_.modes.noclip, "Flying through walls", "noclip");
    if (is(keymap_.toggle_fog))
        toggle(controls_.view.fog, "Fog");
    if (is(keymap_.more_range) || is(keymap_.less_range))
        change_range(is(keymap_.more_range) ? 10 : -10);
    if (is(keymap_.toggle_chat))
        toggle(shows_chat_, "Chat");
    if (is(keymap_.chat))
        return Command::type_message;
    if (is(keymap_.command))
        return Command::type_command;
    if (is(keymap_.sky_inspector))
        return Command::inspect_sky;
    return {};
}

void Input::toggle(bool& mode, std::string_view label, std::string_view privilege) {
    mode = !mode;
    notices_.push_back({fmt::format("{} is {}", label, mode ? "on" : "off"), mode ? privilege : ""});
}

void Input::change_range(float by) {
    float& range = controls_.view.range;
    range = std::clamp(range + by, settings::min_viewing_range, settings::max_viewing_range);
    notices_.push_back({fmt::format("Viewing range: {}", range)});
}

game::Controls Input::take_controls() {
    const game::Controls controls = controls_;
    controls_.turn = {};
    controls_.slot = {};
    controls_.next_camera = false;
    return controls;
}

std::vector<std::string> Input::take_notices(const game::Play& play) {
    std::vector<std::string> lines;
    for (const auto& [text, privilege] : std::exchange(notices_, {})) {
        const bool allowed = privilege.empty() || play.has_privilege(privilege);
        lines.push_back(allowed ? text : fmt::format("{}, but you lack the {} privilege", text, privilege));
    }
    return lines;
}

} // namespace welkin::app
