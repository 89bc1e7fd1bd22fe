#pragma once

#include "entities/looks/look.h"

/// The geometry of the visuals that have no model file, in model units.
namespace welkin::entities {

/// Corners are clockwise as seen from the front.
void add_quad(media::Surface& surface, const std::array<glm::vec3, 4>& corners, const std::array<glm::vec2, 4>& uvs,
              bool shaded = true);

/// These sides of a box around the origin, each a surface that shows a whole texture.
media::Model box_sides(glm::vec3 size, std::span<const world::Side> sides);

/// A slab that faces -Z, with walls around whatever is solid in any frame.
media::Surface extruded(const Texture& texture, glm::vec3 size);

/// Fits its bounds.
std::shared_ptr<const media::Model> finished(media::Model model);

} // namespace welkin::entities
