#pragma once

#include "render/sky/sky_frame.h"
#include "sky/appearance.h"

namespace welkin::skyscape {

/// Finds the fewest passes that give the layers' picture. Sets all of the frame but its lighting, and allocates
/// only when the frame's lists must grow.
void plan_frame(std::span<const sky::Appearance> appearances, render::SkyFrame& frame);

} // namespace welkin::skyscape
