#pragma once

#include <glm/vec3.hpp>

#include <cstdint>
#include <vector>

namespace welkin::sky {

inline constexpr int max_stars = 16384;

struct Star {
    glm::vec3 direction;
    int texture;
};

/// The places are those that Luanti gives the same seed, however many textures there are to pick from.
std::vector<Star> scatter_stars(std::uint64_t seed, int count, int textures);

} // namespace welkin::sky
