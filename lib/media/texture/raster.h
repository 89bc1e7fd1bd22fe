#pragma once

#include "media/image.h"

// Games' art was made to suit Luanti's rounding, so these give the same pixels as it does.
namespace welkin::media::texture {

/// Blends `top` onto `base` with its corner at `corner`. What falls outside is dropped.
void draw_over(Image& base, const Image& top, glm::ivec2 corner);
/// Takes the nearest pixels.
Image scaled(const Image& image, glm::ivec2 size);
/// What lies past the right or bottom edge is clear.
Image cropped(const Image& image, glm::ivec2 corner, glm::ivec2 size);

} // namespace welkin::media::texture
