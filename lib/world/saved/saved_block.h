#pragma once

#include "world/block.h"
#include "world/saved/node_names.h"

namespace welkin::world {

/// Reads a block as a server saves it, in formats 25 to 29. Empty if the map generator hasn't made it yet, as servers
/// show no such block. Throws wire::FormatError.
std::optional<Block> read_saved_block(std::string_view bytes, NodeNames& names);

} // namespace welkin::world
