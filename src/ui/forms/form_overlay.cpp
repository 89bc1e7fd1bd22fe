#include "ui/forms/form_overlay.h"

namespace welkin::ui {

std::unique_ptr<Overlay> make_form_overlay(game::Play&, Kit&) {
    return nullptr;
}

} // namespace welkin::ui
