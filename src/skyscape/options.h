#pragma once

#include <cstdint>
#include <optional>

namespace welkin::skyscape {

/// The player's settings that bear on the sky.
struct Options {
    bool directional_colored_fog = true;
    /// In degrees, until the server sets a tilt. Luanti's setting is shadow_sky_body_orbit_tilt.
    float orbit_tilt = 0;
    /// For stars whose seed is left to the client. With none, each visit has a pattern of its own.
    std::optional<std::uint32_t> star_seed;
};

} // namespace welkin::skyscape
