#pragma once

#include "ui/overlay.h"

#include <memory>

namespace welkin::formspec {
class Form;
}
namespace welkin::game {
class Play;
}

namespace welkin::ui {

class Kit;

/// Shows the form that is open, and opens the inventory.
class FormOverlay : public Overlay {
public:
    /// The one that has the player's input. Null if there is none.
    virtual const formspec::Form* form() const = 0;
};

std::unique_ptr<FormOverlay> make_form_overlay(game::Play& play, Kit& kit);

} // namespace welkin::ui
