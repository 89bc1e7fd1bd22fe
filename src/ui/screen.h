#pragma once

#include "game/controls.h"

#include <memory>
#include <string_view>

union SDL_Event;

namespace welkin::formspec {
class Form;
}
namespace welkin::game {
class Play;
}
namespace welkin::render {
struct Counters;
struct Frame;
} // namespace welkin::render

namespace welkin::ui {

/// All of a Play's overlays: name tags, HUD, chat and forms. It also takes screenshots.
class Screen {
public:
    explicit Screen(game::Play& play);
    ~Screen();

    /// An overlay has the keyboard and the pointer.
    bool is_modal() const;
    /// As it was last drawn. Null if none is open.
    const formspec::Form* form() const;
    /// Pictures are being built, and are missing until they are.
    bool busy() const;
    /// `actions` are those bound to the event's key or button.
    void take(const SDL_Event& event, const game::ActionSet& actions);
    /// From Welkin itself, so the server can't hide it.
    void show_notice(std::string_view text);
    /// Over the frame, which has just been drawn.
    void draw(const render::Frame& frame, const render::Counters& counters, double seconds);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace welkin::ui
