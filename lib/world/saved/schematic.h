#pragma once

#include "world/node_grid.h"
#include "world/saved/node_names.h"

namespace welkin::world {

constexpr int max_schematic_side = 2048;
constexpr std::int64_t max_schematic_nodes = 1 << 25;

/// Reads an .mts file of version 1 to 4, unlit. It gives the fullest thing that placing it in air can: every node and
/// layer that has any chance is there. Throws wire::FormatError.
NodeGrid read_schematic(std::string_view bytes, NodeNames& names);

/// Throws as read_schematic does for a file that isn't one or is too large, and needs no game.
void check_schematic_header(std::string_view bytes);

} // namespace welkin::world
