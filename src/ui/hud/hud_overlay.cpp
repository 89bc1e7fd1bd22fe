#include "ui/hud/hud_overlay.h"

namespace welkin::ui {

std::unique_ptr<Overlay> make_hud_overlay(game::Play&, Kit&) {
    return nullptr;
}

} // namespace welkin::ui
