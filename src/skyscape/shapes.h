#pragma once

#include "media/model.h"
#include "render/sky/sky_shape.h"
#include "sky/blending.h"

namespace welkin::skyscape {

using ImagePointer = std::shared_ptr<const media::Image>;

/// A layer's textures, and how they are sampled.
struct Paints {
    std::vector<ImagePointer> images;
    bool linear_filter = false;
    sky::Blending blending = sky::Blending::alpha_blend;
    glm::ivec2 cells{1};

    bool is_sheet() const { return cells != glm::ivec2(1); }
    bool ignores_alpha() const { return blending == sky::Blending::opaque; }
};

// Each looks at the texels, and leaves out or simplifies what it can without changing the picture.

/// The cube from -1 to 1, with six images, or white with none.
render::SkyShape box_shape(const Paints& paints);
/// Squares from -0.5 to 0.5 in X and Y.
render::SkyShape sprite_shape(const Paints& paints);
/// Each vertex is at its star's centre. The shader spreads them by their texture coordinates.
render::SkyShape stars_shape(const Paints& paints, std::uint64_t seed, int count);
/// Runs from -Y to +Y.
render::SkyShape gradient_shape(const Paints& paints);
render::SkyShape mesh_shape(const Paints& paints, const std::vector<media::Surface>& surfaces);

} // namespace welkin::skyscape
