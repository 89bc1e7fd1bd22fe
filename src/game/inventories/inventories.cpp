#include "game/inventories/inventories.h"

#include "game/scenery.h"
#include "net/requests.h"

namespace welkin::game {

void Inventories::handle(const net::message::Block& block) {
    venue_.scenery.terrain().set_block(block.position, world::read_network_block(block.compressed));
}

void Inventories::advance(const Controls& controls) {
    SlotChoice choice{.steps = controls.wheel + controls.pressed.has(Action::next_slot) -
                               controls.pressed.has(Action::previous_slot)};
    for (int slot = 0; slot < max_hotbar_slots; ++slot)
        if (controls.pressed.has(slot_action(slot)))
            choice.slot = slot;
    if (hotbar_.choose(choice))
        venue_.transport.send(net::request::wield(hotbar_.slot()));
}

} // namespace welkin::game
