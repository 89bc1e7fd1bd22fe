#pragma once

#include "media/image.h"

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <cstdint>
#include <memory>
#include <optional>

namespace welkin::render {

struct SkyVertex {
    glm::vec3 position{};
    glm::vec2 uv{};
    media::Pixel color{255};
};

struct SkySkin {
    glm::u16vec4 joints{};
    glm::vec4 weights{};
};

/// What the alpha of all of a part's texels comes to.
enum class Coverage : std::uint8_t { blank, partial, solid };

/// A run of triangles with one source of texels.
struct SkyPart {
    /// With neither a texture nor a fill, the vertex colours are the texels.
    std::shared_ptr<const media::Image> texture;
    std::optional<media::Pixel> fill;
    Coverage coverage = Coverage::partial;
    /// Which of the layer's textures it stands for.
    int slot = 0;
    int first_index = 0;
    int index_count = 0;
};

/// The geometry and textures of a layer. It never changes once built, so the renderer uploads it once.
struct SkyShape {
    enum class Kind : std::uint8_t { box, sprite, stars, gradient, mesh };

    Kind kind = Kind::box;
    std::vector<SkyVertex> vertices;
    std::vector<SkySkin> skins; ///< One for each vertex of a mesh with joints.
    std::vector<std::uint32_t> indices;
    std::vector<SkyPart> parts;
    /// The way through a gradient's texture, from -Y to +Y.
    glm::vec2 gradient_axis{1, 0};
    /// A box is solid from its bottom face up to this height.
    std::optional<float> solid_below;

    /// Whether its parts, with the blank ones, cover every direction exactly once.
    bool surrounds() const { return kind == Kind::box || kind == Kind::gradient; }
};

} // namespace welkin::render
