#pragma once

#include "content/inventory.h"
#include "content/item_table.h"

namespace welkin::portrait {

/// The share of a tool's life that is left.
float durability(const content::ItemStack& stack);

/// By the stack's own `wear_color`, or else its item's, or else from green through yellow to red.
content::Color wear_color(const content::ItemStack& stack, const content::ItemDefinition& item);

} // namespace welkin::portrait
