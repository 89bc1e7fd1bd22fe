#include "app/input.h"

#include <SDL_events.h>
#include <glm/trigonometric.hpp>
#include <utility>

namespace welkin::app {

void Input::capture_mouse(bool capture) {
    if (std::exchange(captured_, capture) == capture)
        return;
    // The hidden pointer has followed every turn, mostly to an edge. Moved while still captured, it stays put in a
    // window that has lost the focus.
    if (!capture) {
        SDL_Window* window = SDL_GL_GetCurrentWindow();
        glm::ivec2 size;
        SDL_GetWindowSize(window, &size.x, &size.y);
        SDL_WarpMouseInWindow(window, size.x / 2, size.y / 2);
    }
    SDL_SetRelativeMouseMode(capture ? SDL_TRUE : SDL_FALSE);
    controls_.held = {};
}

game::ActionSet Input::actions_of(const SDL_Event& event) const {
    using Kind = settings::Trigger::Kind;
    if ((event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) && !event.key.repeat)
        return settings_.keymap.actions_of(
            {{Kind::scancode, event.key.keysym.scancode}, {Kind::keycode, event.key.keysym.sym}});
    if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP)
        return settings_.keymap.actions_of({{Kind::mouse_button, event.button.button}});
    return {};
}

void Input::take(const SDL_Event& event) {
    const game::ActionSet actions = actions_of(event);
    const bool jumps = actions.has(game::Action::jump);
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_MOUSEBUTTONDOWN:
        controls_.held.add(actions);
        controls_.pressed.add(actions);
        if (jumps && jump_taps_.press(event.common.timestamp) && settings_.game.moving.double_tap_flies)
            controls_.pressed.add(game::Action::toggle_fly);
        break;
    case SDL_KEYUP:
    case SDL_MOUSEBUTTONUP:
        controls_.held.remove(actions);
        if (jumps)
            jump_taps_.release(event.common.timestamp);
        break;
    case SDL_MOUSEMOTION:
        if (captured_)
            controls_.turn +=
                glm::radians(settings_.mouse_sensitivity) *
                glm::vec2(-event.motion.xrel, settings_.invert_mouse ? -event.motion.yrel : event.motion.yrel);
        break;
    case SDL_MOUSEWHEEL:
        if (settings_.wheel_chooses_item)
            controls_.wheel += settings_.invert_wheel ? event.wheel.y : -event.wheel.y;
        break;
    default: break;
    }
}

game::Controls Input::take_controls() {
    const game::Controls controls = controls_;
    controls_.end_frame();
    return controls;
}

} // namespace welkin::app
