#pragma once

#include "game/controls.h"
#include "game/inventories/hotbar.h"
#include "game/venue.h"
#include "net/messages.h"

namespace welkin::game {

class Inventories {
public:
    explicit Inventories(Venue& venue) : venue_(venue) {}

    void handle(const net::message::Inventory& inventory) { hotbar_.inventory.update(inventory.text); }
    void handle(const net::message::HotbarLength& length) { hotbar_.set_length(length.slots); }
    /// Blocks are read here, as their metadata comes with them.
    void handle(const net::message::Block& block);
    void advance(const Controls& controls);

    /// Its name is empty for the bare hand.
    const content::ItemStack& wielded() const { return hotbar_.wielded(); }
    /// What is seen in the hand: games may put an item in place of the bare one.
    const content::ItemStack& shown() const { return hotbar_.shown(); }

private:
    Venue& venue_;
    Hotbar hotbar_;
};

} // namespace welkin::game
