#pragma once

#include "game/avatar/double_tap.h"
#include "settings/settings.h"

union SDL_Event;

namespace welkin::app {

/// Turns the keyboard and mouse into Controls.
class Input {
public:
    explicit Input(const settings::Settings& settings) : settings_(settings) {}

    /// Those bound to the event's key or button.
    game::ActionSet actions_of(const SDL_Event& event) const;
    void take(const SDL_Event& event);
    /// For this frame, with nothing of the window yet.
    game::Controls take_controls();

    /// While captured, the mouse turns the view and has no pointer. Freeing it lets go of all keys, and puts
    /// the pointer in the middle of the window.
    void capture_mouse(bool capture);

private:
    const settings::Settings& settings_;
    game::Controls controls_;
    game::DoubleTap jump_taps_;
    bool captured_ = false;
};

} // namespace welkin::app
