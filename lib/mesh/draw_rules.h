#pragma once

#include "mesh/appearance.h"

/// What a definition and the player's settings mean for drawing, before any texture is known.
namespace welkin::mesh {

/// Sets all but the tiles, palette and model.
NodeLook basic_look(const content::NodeDefinition& node, const Options& options);

content::AlphaMode alpha_mode(const NodeLook& look, const Options& options);

/// One of the six tiles, with what leaf styles and missing textures put in its place.
content::TileDefinition effective_tile(const content::NodeDefinition& node, int index, const Options& options);

/// Sets all but `liquid`, which depends on the other nodes.
Traits basic_traits(const NodeLook& look, const Options& options);

} // namespace welkin::mesh
