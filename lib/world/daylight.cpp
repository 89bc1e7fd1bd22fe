#include "world/daylight.h"

#include <algorithm>
#include <cmath>

namespace welkin::world {
namespace {

/// Interpolates between evenly spaced values, clamping at the ends.
template <typename Values>
float between(const Values& values, float position) {
    position = std::clamp(position, 0.0F, static_cast<float>(values.size() - 1));
    const std::size_t below = std::min(static_cast<std::size_t>(position), values.size() - 2);
    return std::lerp(static_cast<float>(values[below]), static_cast<float>(values[below + 1]),
                     position - static_cast<float>(below));
}

} // namespace

float day_night_ratio(double time_of_day) {
    // A value every quarter of an hour through dawn. Dusk mirrors it.
    constexpr std::array dawn{0.175F, 0.25F, 0.35F, 0.5F, 0.675F, 0.875F, 1.0F};
    constexpr double first_hour = 4.625;
    const double hours_from_midnight = 24 * std::abs(time_of_day - std::round(time_of_day));
    return between(dawn, static_cast<float>((hours_from_midnight - first_hour) * 4));
}

glm::vec3 daylight_color(float day_night_ratio) {
    return {day_night_ratio - 0.04F, day_night_ratio - 0.04F, 0.98F * day_night_ratio + 0.078F};
}

LightCurve::LightCurve(const LightCurveShape& shape) {
    for (int level = 1; level < 15; ++level) {
        // A Hermite curve from black to white, with a bell added to the middle tones.
        const float t = static_cast<float>(level) / 15;
        const float hermite = t * t * (3 - 2 * t) + t * (1 - t) * (shape.dark_slope * (1 - t) - shape.bright_slope * t);
        const float off_center = (t - shape.boost_center) / std::max(shape.boost_spread, 1e-3F);
        const float linear = std::clamp(hermite + shape.boost * std::exp(-off_center * off_center / 2), 0.0F, 1.0F);
        const int value = static_cast<int>(255 * std::pow(linear, 1 / shape.gamma));
        brightness[level] = std::min(std::max(value, brightness[level - 1] + 1), 255);
    }
    brightness[15] = 255;
}

float LightCurve::sample(float fraction) const {
    return between(brightness, fraction * 15) / 255;
}

} // namespace welkin::world
