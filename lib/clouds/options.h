#pragma once

#include <cstdint>
#include <optional>

namespace welkin::clouds {

/// The player's settings that bear on clouds.
struct Options {
    static constexpr int min_radius = 8;
    static constexpr int max_radius = 62;

    bool enabled = true;
    bool three_d = true;
    /// Sides shade smoothly from the top's colour to the underside's.
    bool soft = false;
    int radius = 12; ///< In cells.
    /// With none, each visit has a pattern of its own.
    std::optional<std::uint32_t> seed;
};

} // namespace welkin::clouds
