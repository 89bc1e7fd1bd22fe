#pragma once

#include "formspec/input.h"
#include "game/controls.h"

#include <memory>

union SDL_Event;
struct SDL_Cursor;

namespace welkin::formspec {
class Form;
}

namespace welkin::ui {

/// Hands a form what an event means to it. `actions` are those bound to the event's key or button.
void route(const SDL_Event& event, const game::ActionSet& actions, formspec::Form& form);

/// The shape of the mouse pointer.
class PointerShape {
public:
    void set(formspec::Cursor shape);

private:
    formspec::Cursor shape_ = formspec::Cursor::arrow;
    /// Freeing it brings the arrow back.
    std::shared_ptr<SDL_Cursor> cursor_;
};

} // namespace welkin::ui
