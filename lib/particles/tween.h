#pragma once

#include "particles/random.h"

#include <glm/vec3.hpp>

namespace welkin::particles {

/// Where a random value is picked from. Each axis of a vector is picked by itself.
template <typename Value>
struct Range {
    Value min{};
    Value max{};
    float bias = 0; ///< Above 0, values gather at `min`; below, at `max`.
};
float pick(const Range<float>& range, Random& random);
glm::vec3 pick(const Range<glm::vec3>& range, Random& random);

template <typename Value>
Value blend(const Value& from, const Value& to, float share) {
    return from + (to - from) * share;
}
template <typename Value>
Range<Value> blend(const Range<Value>& from, const Range<Value>& to, float share) {
    return {blend(from.min, to.min, share), blend(from.max, to.max, share), from.bias};
}

/// How a tween moves between its two values.
struct Timing {
    enum class Style : std::uint8_t { forward, reverse, pulse, flicker } style = Style::forward;
    int repeats = 1;
    float start = 0;

    /// From the share of a life that has passed to the share of the way, in 0..1.
    float share_at(float progress, Random& random) const;
};

template <typename Value>
struct Tween {
    Timing timing;
    Value from{};
    Value to{};

    Value at(float progress, Random& random) const { return blend(from, to, timing.share_at(progress, random)); }
};

/// Luanti stretches every life a little, so that no tween or animation starts over in its last frame.
constexpr float life_margin = 0.1F;

} // namespace welkin::particles
