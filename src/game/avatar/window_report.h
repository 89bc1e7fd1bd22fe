#pragma once

#include "formspec/grid.h"
#include "game/venue.h"
#include "net/requests.h"

namespace welkin::game {

/// Tells the server how large the window is, for mods that lay out a HUD or a form to fill it.
class WindowReport {
public:
    /// A change is sent once it has lasted a moment, so that dragging a corner doesn't flood the server.
    void advance(double seconds, const formspec::Screen& screen, float hud_scale, const Venue& venue);

private:
    net::request::WindowInformation told_;
    net::request::WindowInformation seen_;
    double seconds_unchanged_ = 0;
};

} // namespace welkin::game
