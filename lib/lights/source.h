#pragma once

#include <glm/vec3.hpp>

#include <cstdint>

namespace welkin::lights {

/// The light that something gives: level x (1 - distance / radius).
struct Glow {
    static constexpr float max_level = 14;
    static constexpr float min_radius = 1;
    static constexpr float max_radius = 16;
    static constexpr float max_beam_length = 64;

    float level = 0;
    glm::vec3 color{1};
    float radius = 7.75F;
    bool water_sensitive = false;
    /// From the source to the other end of its beam. Distance is to the nearest point between them.
    glm::vec3 beam{};
};

struct Source {
    /// The same from frame to frame, and different for each source.
    std::uint64_t key = 0;
    glm::dvec3 position{};
    Glow glow;
    /// A lamp in the map, whose light is baked already. It spreads as that does, and gives it its colour.
    bool placed = false;
};

} // namespace welkin::lights
