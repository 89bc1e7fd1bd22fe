#pragma once

#include "entities/looks/look.h"

namespace welkin::entities {

/// The cheapest pass that draws texels with this coverage right. Empty if there is nothing to draw.
std::optional<mesh::Pass> pass_for(mesh::Coverage coverage, bool blended);

/// Adds a surface's triangles to a look, each in the pass that its own texels need. Those with only clear texels are
/// left out: on mobs, that is often a whole second skin.
void add_by_pass(Look& look, std::size_t surface, const std::shared_ptr<const Texture>& texture, bool blended);

} // namespace welkin::entities
