#pragma once

#include "particles/particle.h"

namespace welkin::particles {

/// Moves particles through one step of time.
class Physics {
public:
    /// The nodes and objects that all particles together may be tested against in a step.
    static constexpr double max_tests = 2'000'000;

    Physics(float seconds, const Surroundings& surroundings, Random& random)
        : seconds_(seconds), surroundings_(surroundings), random_(random) {}

    /// False if that was its end: it died on contact, left the world, or would cost more tests than are left.
    bool move(Motion& motion, const Traits& traits);

private:
    std::optional<world::Slide> slide(const world::Bounds& box, glm::dvec3 wanted, const Traits& traits);
    bool is_clear(glm::ivec3 first, glm::ivec3 last) const;
    bool afford(double tests);

    float seconds_;
    const Surroundings& surroundings_;
    Random& random_;
    double tests_left_ = max_tests;
    std::optional<std::vector<world::Bounds>> objects_;
};

/// False for a point that isn't finite too.
inline bool is_in_world(glm::dvec3 point) {
    constexpr double edge = 40'000;
    return std::abs(point.x) < edge && std::abs(point.y) < edge && std::abs(point.z) < edge;
}

} // namespace welkin::particles
