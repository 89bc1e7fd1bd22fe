#pragma once

#include "mesh/tile_textures.h"

/// The image work between a built texture and a layer of a texture array.
namespace welkin::mesh {

/// An animation that doesn't fit its image gives one frame: the whole image.
TileTextures::Layer cut_frames(media::Image image, const content::Animation& animation);

Coverage coverage_of(std::span<const media::Image> frames);

/// By repeating or dropping texels.
media::Image resampled(const media::Image& image, glm::ivec2 size);

/// Gives clear texels the colour of their neighbours, so that filtering draws no dark fringes.
void bleed_colors(media::Image& image);

/// The next mipmap level.
media::Image halved(const media::Image& image);

} // namespace welkin::mesh
