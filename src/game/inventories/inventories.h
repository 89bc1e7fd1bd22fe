#pragma once

#include "content/inventory_forecast.h"
#include "game/inventories/hotbar.h"
#include "game/venue.h"
#include "net/messages.h"
#include "world/metadata.h"

namespace welkin::game {

/// Every inventory that the server has sent, nodes' metadata, and the item in the hand.
class Inventories : public content::InventoryAccess {
public:
    explicit Inventories(Venue& venue);

    void handle(const net::message::Inventory& inventory);
    void handle(const net::message::DetachedInventory& inventory);
    void handle(const net::message::HotbarLength& length) { hotbar_.set_length(length.slots); }
    /// Blocks are read here, as their metadata comes with them.
    void handle(const net::message::Block& block);
    void handle(const net::message::NodeMetadata& changes);
    void handle(const net::message::NodeChange& change);
    void handle(const net::message::NodeRemoval& removal) { forget_node(removal.position); }
    void advance(double seconds, const Controls& controls);

    const content::Inventory* find(const content::InventoryLocation& location) const override;
    void act(const content::InventoryAction& action) override;
    const content::ItemTable& items() const override;
    std::string_view player_name() const override { return venue_.player_name; }

    /// Null if the node has none. Valid until the next message.
    const world::NodeMetadata* metadata(glm::ivec3 node) const { return metadata_.find(node); }
    const content::Inventory& own() const { return forecast_.shown({}, own_); }
    const Hotbar& hotbar() const { return hotbar_; }
    /// Empty for the bare hand.
    const content::ItemStack& wielded() const { return own().at("main", hotbar_.slot()); }
    /// What a game has put in place of the bare hand, if anything.
    const content::ItemStack& hand() const { return own().at("hand", 0); }
    const content::ItemStack& shown() const { return wielded().empty() ? hand() : wielded(); }

private:
    /// As the server last sent it.
    const content::Inventory* known(const content::InventoryLocation& location) const;
    void reconcile(const content::InventoryLocation& location) { forecast_.reconcile(location, known(location)); }
    void forget_node(glm::ivec3 node);

    Venue& venue_;
    content::Inventory own_;
    std::map<std::string, content::Inventory> detached_;
    world::MetadataMap metadata_;
    content::InventoryForecast forecast_;
    Hotbar hotbar_;
    double seconds_to_trim_ = 0;
};

} // namespace welkin::game
