#pragma once

#include "content/item_table.h"
#include "content/node_table.h"

namespace welkin::content {

/// Applies a texture pack's override.txt, whose lines are `item target,target texture`. Rules for items that the game
/// lacks are skipped, as packs serve many games. A bad line is skipped too, and adds to `problems`.
void apply_texture_overrides(std::string_view text, NodeTable& nodes, ItemTable& items,
                             std::vector<std::string>& problems);

} // namespace welkin::content
