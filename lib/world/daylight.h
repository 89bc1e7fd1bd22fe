#pragma once

#include <glm/vec3.hpp>

#include <array>
#include <cstdint>

namespace welkin::world {

/// How much of full daylight there is, from 0.175 at night to 1, at a time of day in 0..1.
float day_night_ratio(double time_of_day);

/// What full sky light multiplies a surface by. It is bluer at night.
glm::vec3 daylight_color(float day_night_ratio);

/// Of full lamplight, in the `warm` lighting style.
constexpr glm::vec3 warm_lamp_color(1.4F, 1.4F * 216 / 255, 1.4F * 140 / 255);

/// The player's display_gamma and lighting_* settings.
struct LightCurveShape {
    float gamma = 1;
    float dark_slope = 0;
    float bright_slope = 1.5F;
    float boost = 0.2F;
    float boost_center = 0.5F;
    float boost_spread = 0.2F;

    bool operator==(const LightCurveShape&) const = default;
};

/// From the 16 light levels to brightness in 0..255.
struct LightCurve {
    explicit LightCurve(const LightCurveShape& shape = {});

    /// Between the levels, from 0..1 to 0..1.
    float sample(float fraction) const;

    std::array<std::uint8_t, 16> brightness{};
};

} // namespace welkin::world
