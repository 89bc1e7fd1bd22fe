#pragma once

namespace welkin::skyscape {

/// The player's settings that bear on the sky.
struct Options {
    bool directional_colored_fog = true;
    /// In degrees, until the server sets a tilt. Luanti's setting is shadow_sky_body_orbit_tilt.
    float orbit_tilt = 0;
};

} // namespace welkin::skyscape
