#pragma once

#include "raster/facets.h"
#include "raster/scene.h"

#include <glm/mat3x3.hpp>

namespace welkin::entities {
struct Vertex;
}
namespace welkin::lights {
struct Lightmap;
}

namespace welkin::raster {

/// Pixels are worked on in stamps of 4 x 2, each of which fills one cache line.
struct alignas(64) Stamp {
    static constexpr int width = 4;
    static constexpr int height = 2;
    float nearness[lanes]; ///< One over the depth, so 0 where nothing is.
    std::uint32_t colors[lanes];
};

/// The pixels that a box may touch, both ends included.
struct Footprint {
    int left, right, top, bottom;
    float nearness; ///< Of its nearest corner.
};

struct PlacedBlock {
    const BlockFacets* facets;
    glm::vec3 center;     ///< From the eye.
    std::uint8_t facings; ///< A bit for each that may face the eye.
    const lights::Lightmap* lightmap = nullptr;
    glm::vec3 lightmap_origin{}; ///< From the eye.
};

struct FigurePack {
    FacetPack<float> shapes;
    std::array<std::array<const entities::Vertex*, 3>, lanes> corners;
    int left, right; ///< The columns of pixels that it may touch.
};

/// Facets of figures, which have the same texture.
struct FigureRun {
    std::span<const FigurePack> packs;
    Texture texture;
    bool cutout;
};

/// Draws a column of the picture that is narrow enough to stay in a core's cache.
struct Strip {
    static constexpr int width = 160;
    static constexpr int stamps_across = width / Stamp::width;

    /// For the whole picture. The corners are relative to the eye.
    Footprint footprint_of(glm::vec3 min, glm::vec3 max) const;
    void find_columns(FigurePack& pack) const;
    /// False if all that the footprint touches of this strip is nearer.
    bool may_show(const Footprint& footprint) const;
    /// Gives how many facets showed.
    std::size_t draw(const PlacedBlock& block);
    void draw(const FigureRun& run);
    /// Adds the haze and the backdrop, copies the strip into the picture and clears it. Gives how many rows at the
    /// bottom have no gap.
    int finish(Picture& picture);

    const Scene* scene;
    /// A point is seen at the pixel (x / z, y / z). Pixel centres are at whole numbers.
    glm::mat3 pixel_from_relative;
    glm::mat3 relative_from_pixel;
    const Texture* tiles;
    Stamp* stamps;
    int left;
};

} // namespace welkin::raster
