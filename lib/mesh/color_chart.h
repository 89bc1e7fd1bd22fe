#pragma once

#include "media/image.h"

#include <glm/common.hpp>
#include <glm/vec3.hpp>

/// A texture of all colours, for plain faces. A tint can't give them theirs: light is clamped with the tint in it, so
/// they would be brighter than textured faces in strong light.
namespace welkin::mesh::color_chart {

constexpr int levels = 40;
constexpr int side = 256;
static_assert(levels * levels * levels <= side * side);

/// The number of the texel. Channels are in 0..255.
inline std::uint16_t nearest_to(glm::vec3 color) {
    const glm::ivec3 level(color * (levels - 1.0F) / 255.0F + 0.5F);
    return (level.r * levels + level.g) * levels + level.b;
}

inline glm::vec2 center_of(std::uint16_t texel) {
    return (glm::vec2(glm::ivec2(texel % side, texel / side)) + 0.5F) / float{side};
}

inline media::Image image() {
    media::Image chart(glm::ivec2{side});
    for (int texel = 0; texel < levels * levels * levels; ++texel) {
        const glm::ivec3 level(texel / levels / levels, texel / levels % levels, texel % levels);
        chart.pixels[texel] = media::Pixel((level * 255 + levels / 2) / (levels - 1), 255);
    }
    return chart;
}

} // namespace welkin::mesh::color_chart
