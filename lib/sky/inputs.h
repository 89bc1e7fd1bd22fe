#pragma once

namespace welkin::sky {

/// What the game knows at each frame. Nothing here is eased.
struct Inputs {
    double time_of_day = 0.5;    ///< 0..1.
    float day_night_ratio = 1;   ///< Override included.
    float time_brightness = 1;   ///< The ratio, through the light curve.
    bool sky_visible = true;     ///< The cave test's answer.
    float indoor_brightness = 0; ///< The light that the cave test sampled, 0..1. Unused while the sky is visible.
    bool underwater = false;
    double height = 0;
    float look_yaw = 0;    ///< Radians, as get_look_horizontal.
    float look_pitch = 0;  ///< Radians, as get_look_vertical.
    bool in_cloud = false; ///< And blinded by its fog. No curve reads this.
};

} // namespace welkin::sky
