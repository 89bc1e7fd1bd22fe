#pragma once

#include "world/light/light_table.h"
#include "world/node_grid.h"

namespace welkin::world {

/// Gives every clear node the light that a server's `fix_light` would, with open sky above the grid and darkness on its
/// other sides. The time taken depends on the number of nodes, and hardly on what they are.
void light_all(NodeGrid& grid, const LightTable& table);

} // namespace welkin::world
