#include "game/inventories/inventories.h"

#include "game/content.h"
#include "game/log.h"
#include "game/scenery.h"
#include "net/requests.h"
#include "net/requests/inventory.h"

namespace welkin::game {
namespace {

using Location = content::InventoryLocation;

constexpr double seconds_between_trims = 10;

} // namespace

Inventories::Inventories(Venue& venue) : venue_(venue), metadata_(venue.scenery.terrain().map()) {}

void Inventories::handle(const net::message::Inventory& inventory) {
    own_.update(inventory.text);
    hotbar_.set_list_size(own_.size("main"));
    reconcile({});
}

void Inventories::handle(const net::message::DetachedInventory& inventory) {
    if (inventory.text)
        detached_[inventory.name].update(*inventory.text);
    else
        detached_.erase(inventory.name);
}

void Inventories::handle(const net::message::Block& block) {
    venue_.scenery.terrain().set_block(block.position, world::read_network_block(block.compressed));
    metadata_.reset_block(block.position);
    for (const Location& location : forecast_.locations())
        if (location.kind == Location::Kind::node && world::block_around(location.position) == block.position)
            reconcile(location);
}

void Inventories::handle(const net::message::NodeMetadata& changes) {
    try {
        for (const glm::ivec3& node : metadata_.update(changes.compressed))
            reconcile(Location::of_node(node));
    } catch (const wire::FormatError& error) {
        venue_.problems.add(std::string("Ignored a change of node metadata: ") + error.what());
    }
}

void Inventories::handle(const net::message::NodeChange& change) {
    if (!change.keeps_metadata)
        forget_node(change.position);
}

void Inventories::forget_node(glm::ivec3 node) {
    metadata_.erase(node);
    reconcile(Location::of_node(node));
}

void Inventories::advance(double seconds, const Controls& controls) {
    forecast_.advance(seconds);
    if (hotbar_.choose(controls))
        venue_.transport.send(net::request::wield(hotbar_.slot()));
    if (controls.pressed.has(Action::drop) && !wielded().empty())
        act(content::action::Drop{controls.is_down(Action::sneak) ? 1 : wielded().count,
                                  {{{}, "main"}, static_cast<std::size_t>(hotbar_.slot())}});

    for (const std::string& problem : metadata_.take_problems())
        venue_.problems.add(problem);
    seconds_to_trim_ -= seconds;
    if (seconds_to_trim_ <= 0) {
        seconds_to_trim_ = seconds_between_trims;
        metadata_.trim();
    }
}

const content::Inventory* Inventories::known(const Location& location) const {
    if (location.kind == Location::Kind::own)
        return &own_;
    if (location.kind == Location::Kind::node) {
        const world::NodeMetadata* node = metadata_.find(location.position);
        return node ? &node->inventory : nullptr;
    }
    const auto found = detached_.find(location.name);
    return found == detached_.end() ? nullptr : &found->second;
}

const content::Inventory* Inventories::find(const Location& location) const {
    const content::Inventory* inventory = known(location);
    return inventory ? &forecast_.shown(location, *inventory) : nullptr;
}

void Inventories::act(const content::InventoryAction& action) {
    venue_.transport.send(net::request::inventory_action(content::action_string(action)));
    const std::vector<content::SlotChange> changes = content::outcome_of(action, *this);
    std::vector<Location> touched;
    for (const auto& [slot, stack] : changes) {
        // These are mostly endless sources and bins, and a server that refuses says nothing of them.
        if (slot.list.inventory.kind == Location::Kind::detached)
            return;
        if (std::ranges::find(touched, slot.list.inventory) == touched.end())
            touched.push_back(slot.list.inventory);
    }
    for (const Location& location : touched)
        forecast_.expect(location, *known(location), changes);
}

const content::ItemTable& Inventories::items() const {
    return *venue_.content.items;
}

} // namespace welkin::game
