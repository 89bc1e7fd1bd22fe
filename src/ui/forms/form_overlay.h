#pragma once

#include "ui/overlay.h"

#include <memory>

namespace welkin::game {
class Play;
}

namespace welkin::ui {

class Kit;

std::unique_ptr<Overlay> make_form_overlay(game::Play& play, Kit& kit);

} // namespace welkin::ui
