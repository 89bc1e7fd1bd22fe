#pragma once

#include "content/inventory_action.h"

namespace welkin::content {

/// Shows inventories as they will be once the server has answered the actions under way. What the server sent is
/// never written to, so a wrong guess can always be taken back.
class InventoryForecast {
public:
    /// A guess is given up when the server has not confirmed it for this long.
    static constexpr double patience_seconds = 2;

    /// `known` is the inventory as the server last sent it.
    const Inventory& shown(const InventoryLocation& location, const Inventory& known) const;
    /// Adds those of one action's changes that are in this inventory.
    void expect(const InventoryLocation& location, const Inventory& known, std::span<const SlotChange> changes);
    /// Takes the server's new word. Null if the inventory is gone.
    void reconcile(const InventoryLocation& location, const Inventory* known);
    void advance(double seconds);

    std::vector<InventoryLocation> locations() const;

private:
    struct Edit {
        std::string list;
        std::size_t index;
        ItemStack before;
        ItemStack after;
    };
    using Step = std::vector<Edit>;
    struct Guess {
        InventoryLocation location;
        Inventory shown;
        std::vector<Step> steps; ///< One for each unanswered action, oldest first.
        double seconds_waited = 0;
    };

    static std::size_t confirmed_steps(const Guess& guess, const Inventory& known);

    std::vector<Guess> guesses_;
};

} // namespace welkin::content
