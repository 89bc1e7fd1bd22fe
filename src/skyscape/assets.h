#pragma once

#include "media/model.h"
#include "render/sky/sky_shape.h"

namespace welkin::skyscape {

/// What the workers build for a layer. Layers that need the same share one.
struct Assets {
    /// Null for a flat layer, and for a model that couldn't be read.
    std::shared_ptr<const render::SkyShape> shape;
    /// A mesh's joints, animations and bounds. Its surfaces are in the shape.
    media::Model model;
    /// The top row of each texture that a curve reads, in the order of the curves. Empty where there is no such file.
    std::vector<std::vector<glm::vec4>> curve_texels;
};

} // namespace welkin::skyscape
