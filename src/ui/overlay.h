#pragma once

#include "game/controls.h"

union SDL_Event;

namespace welkin::paint {
class List;
}
namespace welkin::render {
struct Frame;
}

namespace welkin::ui {

/// Something drawn over the world, which may take the keyboard and the pointer.
class Overlay {
public:
    virtual ~Overlay() = default;

    /// While one is, it gets every event, the pointer is free, and the player stands still.
    virtual bool is_modal() const { return false; }
    /// While it is the topmost modal one. `actions` are those bound to the event's key or button.
    virtual void take(const SDL_Event& /*event*/, const game::ActionSet& /*actions*/) {}
    /// When keys go down while none is modal.
    virtual void press(const game::ActionSet& /*actions*/) {}
    /// Once a frame, `seconds` after the last. The list's pixels are those of `frame.camera.viewport`.
    virtual void paint(paint::List& list, const render::Frame& frame, double seconds) = 0;
};

} // namespace welkin::ui
