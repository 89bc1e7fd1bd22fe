#pragma once

namespace welkin::game {

/// Each takes effect only with its privilege.
struct MoveModes {
    bool fly = false;
    bool fast = false;
    bool noclip = false;
};

struct MovingOptions {
    MoveModes modes;
    bool pitch_move = false; ///< Flying and swimming go where the player looks.
    bool auto_forward = false;
    bool autojump = false;
    bool always_fly_fast = true;
    bool aux1_descends = false;
    bool double_tap_flies = false;
    bool toggle_sneak = false;
    bool toggle_aux1 = false;

    bool cinematic = false;
    // The seconds that the view lags behind the mouse.
    float smoothing = 0;
    float cinematic_smoothing = 0.05F;
    float view_bobbing = 1;
};

} // namespace welkin::game
