#pragma once

#include "content/inventory.h"

#include <algorithm>
#include <optional>

namespace welkin::game {

/// What the player asks of the hotbar in one frame.
struct SlotChoice {
    std::optional<int> slot;
    int steps = 0; ///< To the right, and around.
};

/// The player's inventory, and which of its first slots is in the hand.
class Hotbar {
public:
    static constexpr int max_length = 32;

    void set_length(int slots) { length_ = slots >= 1 && slots <= max_length ? slots : length_; }
    /// Tells whether the slot changed, which the server must hear of.
    bool choose(const SlotChoice& choice) {
        const int length = static_cast<int>(std::min<std::size_t>(length_, inventory.size("main")));
        if (length == 0)
            return false;
        const int before = slot_;
        slot_ = choice.slot && *choice.slot < length ? *choice.slot : std::min(slot_, length - 1);
        slot_ = ((slot_ + choice.steps) % length + length) % length;
        return slot_ != before;
    }

    int slot() const { return slot_; }
    const content::ItemStack& wielded() const { return inventory.at("main", slot_); }
    /// What is seen in the hand: games may put an item in place of the bare one.
    const content::ItemStack& shown() const { return wielded().name.empty() ? inventory.at("hand", 0) : wielded(); }

    content::Inventory inventory;

private:
    int length_ = 8;
    int slot_ = 0;
};

} // namespace welkin::game
