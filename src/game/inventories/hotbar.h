#pragma once

#include "game/controls.h"

#include <algorithm>

namespace welkin::game {

/// Which of the first slots of the list `main` is in the hand.
class Hotbar {
public:
    void set_length(int slots) { wanted_length_ = slots >= 1 && slots <= max_hotbar_slots ? slots : wanted_length_; }
    void set_list_size(std::size_t slots) { list_size_ = slots; }

    /// Tells whether the slot changed, which the server must hear of.
    bool choose(const Controls& controls) {
        if (length() == 0)
            return false;
        const int before = slot_;
        const int steps =
            controls.wheel + controls.pressed.has(Action::next_slot) - controls.pressed.has(Action::previous_slot);
        slot_ = ((std::min(slot_, length() - 1) + steps) % length() + length()) % length();
        for (int slot = 0; slot < length(); ++slot)
            if (controls.pressed.has(slot_action(slot)))
                slot_ = slot;
        return slot_ != before;
    }

    /// Counts from 0.
    int slot() const { return slot_; }
    int length() const { return static_cast<int>(std::min<std::size_t>(wanted_length_, list_size_)); }

private:
    int wanted_length_ = 8;
    std::size_t list_size_ = 0;
    int slot_ = 0;
};

} // namespace welkin::game
