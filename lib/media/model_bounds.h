#pragma once

#include "media/model.h"

namespace welkin::media {

/// Sets the model's `center`, `radius` and `animated_radius`. The last is infinite if any pose overflows.
void fit_bounding_sphere(Model& model);

} // namespace welkin::media
