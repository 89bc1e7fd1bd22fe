#pragma once

#include "structure/report.h"
#include "world/area.h"
#include "world/light/light_table.h"
#include "world/node_grid.h"
#include "world/saved/saved_map.h"

namespace welkin::structure {

/// A box of nodes in sunlit air. Without that air, the faces on its outside would border on nothing, and not be drawn.
struct Diorama {
    std::vector<std::pair<glm::ivec3, world::Block>> blocks;
    /// Of all that isn't air. Empty if all is.
    world::Area bounds;
};

/// Lights the schematic as if it stood on open ground, with its first node at the origin.
Diorama stage_schematic(const world::NodeGrid& schematic, const world::LightTable& table, const Report& report);

/// Cuts the area out of the map, with the light that the server stored, so that caves stay dark. What isn't generated
/// is air. So is a block that can't be read, which adds a line to `problems`.
Diorama cut_out(world::SavedMap& map, const world::Area& area, world::NodeNames& names,
                std::vector<std::string>& problems, const Report& report);

} // namespace welkin::structure
