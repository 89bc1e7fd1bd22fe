#pragma once

#include "media/image.h"
#include "mesh/vertex.h"

#include <glm/mat4x4.hpp>

#include <optional>

namespace welkin::raster {

struct Texture {
    Texture(const media::Image& image, glm::bvec2 repeats)
        : texels(image.pixels.data()), size(image.size),
          limit(glm::mix(glm::vec2(0.99999F), glm::vec2(1e30F), repeats)) {}

    const media::Pixel* texels;
    glm::ivec2 size;
    glm::vec2 limit; ///< Of u and v, before they wrap.
};

struct Lighting {
    struct Directional {
        glm::vec3 direction;
        glm::vec3 color;
    };
    /// What full sky light gives each facing of the terrain.
    std::array<glm::vec3, mesh::facing_count> sky_by_facing{};
    /// The same for figures, before `directional` is added by their normals.
    glm::vec3 sky{};
    std::array<Directional, 4> directional{};
    int directional_count = 0;
    bool warm = false;
};

/// The terms of client/shaders/fog.glsl.
struct Haze {
    glm::vec2 ramp;
    glm::vec3 color;
    glm::vec3 linear;
    glm::vec3 square;
};

/// All of a picture but its shapes.
struct Scene {
    glm::mat4 clip_from_relative{1};
    glm::ivec2 viewport{};
    Lighting lighting;
    std::optional<Haze> haze;
    float horizon = 0; ///< Terrain that is further off is left out.
    glm::vec3 backdrop{};
};

/// Rows run from the top down, and are `stride` apart.
struct Picture {
    int stride = 0;
    std::vector<std::uint32_t> colors; ///< Blue in the lowest byte.
    std::vector<std::uint32_t> depths; ///< GL's window depth, to 24 of these bits.
};

} // namespace welkin::raster
