#pragma once

#include "game/play.h"
#include "settings/settings.h"

union SDL_Event;

namespace welkin::app {

/// Turns the keyboard and mouse into Controls.
class Input {
public:
    /// What a key asks of the screen rather than of the game.
    enum class Command { type_message, type_command, inspect_sky };

    explicit Input(const settings::Settings& settings);

    std::optional<Command> take(const SDL_Event& event);
    /// For this frame, with no viewport yet.
    game::Controls take_controls();
    /// What to tell the player about the modes that they just switched.
    std::vector<std::string> take_notices(const game::Play& play);

    /// While captured, the mouse turns the view and has no pointer. Escape frees it, and a click captures it.
    void capture_mouse(bool capture);
    void release_keys() { controls_.keys = {}; }
    bool shows_chat() const { return shows_chat_; }

private:
    struct Notice {
        std::string text;
        std::string_view privilege; ///< That it needs, if any.
    };

    std::optional<Command> press(const settings::KeyBinding& triggers, bool down);
    void toggle(bool& mode, std::string_view label, std::string_view privilege = {});
    void change_range(float by);

    settings::Keymap keymap_;
    glm::vec2 radians_per_pixel_;
    game::Controls controls_;
    bool captured_ = false;
    bool shows_chat_ = true;
    std::vector<Notice> notices_;
};

} // namespace welkin::app
