#pragma once

#include "world/block.h"

namespace welkin::test {

/// Seas, hills, mountains, meadows and forests without end. Gives those blocks of one column that a server would
/// send to a player above ground: from just under the surface to the treetops.
std::vector<std::pair<glm::ivec3, world::Block>> country_blocks(int block_x, int block_z);
int country_height(glm::ivec2 place);

} // namespace welkin::test
