#pragma once

#include "content/inventory.h"
#include "ui/hud/screen_space.h"

namespace welkin::game {
struct HotbarImages;
}

/// The HUD elements that show items.
namespace welkin::ui {

/// Of one inventory element. The rest are left out.
constexpr int max_hud_slots = 256;

/// `selected` counts from 0. A hotbar that is wider than `max_width` of the screen takes two rows.
void paint_hotbar(const ScreenSpace& screen, const hud::Element& element, const game::HotbarImages& images,
                  std::span<const content::ItemStack> stacks, int selected, float max_width);

/// `stacks` is all of the list that the element names.
void paint_inventory(const ScreenSpace& screen, const hud::Element& element, const game::HotbarImages& images,
                     std::span<const content::ItemStack> stacks);

} // namespace welkin::ui
