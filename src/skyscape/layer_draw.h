#pragma once

#include "render/sky/sky_frame.h"
#include "sky/appearance.h"

namespace welkin::skyscape {

/// Whether drawing it could change a pixel.
bool is_seen(const sky::Appearance& appearance);
/// The draw for a layer that is seen. Its tints and joints go into the frame.
render::SkyDraw make_draw(const sky::Appearance& appearance, render::SkyFrame& frame);

} // namespace welkin::skyscape
