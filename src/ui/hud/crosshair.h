#pragma once

#include "ui/hud/screen_space.h"

namespace welkin::media {
class Library;
}

namespace welkin::ui {

/// The texture of a game or a texture pack, or else a cross: upright, or slanting over an object.
void paint_crosshair(const ScreenSpace& screen, const media::Library& library, bool on_object, paint::Color color);

} // namespace welkin::ui
