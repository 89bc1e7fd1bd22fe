#pragma once

#include "entities/looks/look.h"

namespace welkin::portrait {

/// A larger icon is drawn at this size, and stretched.
constexpr int max_icon_side = 512;
/// Of one layer's frames together. A longer animation skips frames.
constexpr int max_icon_pixels = 1 << 20;

/// The layers that show an item in a rectangle of `size` pixels, lowest first. Each is to be stretched over all of it.
std::vector<entities::Sheet> draw_icon(const entities::Emblem& emblem, glm::ivec2 size);

} // namespace welkin::portrait
