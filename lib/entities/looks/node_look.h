#pragma once

#include "entities/looks/look.h"
#include "mesh/appearance.h"
#include "world/block.h"

namespace welkin::entities {

/// A node as the terrain would show it alone in the air, `size` model units across. `color` replaces its own.
Look node_look(const std::shared_ptr<const mesh::Appearance>& appearance, world::Node node, glm::vec3 size,
               std::optional<content::Color> color = std::nullopt);

/// The terrain's own texture, which is not copied.
std::shared_ptr<const Texture> texture_in(const mesh::Appearance& appearance, mesh::TextureSlot slot);

} // namespace welkin::entities
