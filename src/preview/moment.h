#pragma once

#include "preview/orbit.h"

namespace welkin::preview {

inline constexpr int max_day = 1'000'000;
inline constexpr double max_height = 31'000;
inline constexpr double min_height = -max_height;
inline constexpr float min_fov_degrees = 5;
inline constexpr float max_fov_degrees = 160;

/// A viewpoint on a given day.
struct Moment : game::Viewpoint {
    int day = 0;
    /// If there is one, it places the eye.
    std::optional<Orbit> orbit;
};

} // namespace welkin::preview
