#pragma once

#include "content/inventory_action.h"

namespace welkin::content {

/// The stack at the pointer in a form, and what the mouse does with it.
///
/// Servers know of no such stack. It is a claim on part of a slot, and stays in that slot until it is put somewhere,
/// so closing the form or losing the connection loses nothing.
class InventoryCursor {
public:
    enum class Button : std::uint8_t { left, right, middle, wheel_up, wheel_down };
    struct Pointer {
        std::optional<SlotAddress> slot; ///< The one under it.
        bool outside_form = false;
        bool shift = false;
    };
    /// What the open form shows.
    struct Lists {
        /// Shift moves items from each to the next, and from the last to the first.
        std::vector<ListAddress> ring;
        /// The inventories whose `craftpreview` is shown.
        std::vector<InventoryLocation> crafting;
    };

    explicit InventoryCursor(InventoryAccess& inventories) : inventories_(inventories) {}

    /// A wheel's notch is a press with no release. `repeated` marks the second press of a double click.
    void press(Button button, const Pointer& pointer, bool repeated = false);
    void release(Button button, const Pointer& pointer);
    void move(const Pointer& pointer);
    /// Follows the server's changes, and takes what was crafted. Call it each frame.
    void refresh();

    /// To draw at the pointer.
    ItemStack held() const;
    /// Where that is from. Null if nothing is held.
    const SlotAddress* source() const { return claim_ ? &claim_->slot : nullptr; }
    /// What to draw in a slot that the held stack comes from or is being spread over. Nothing for other slots.
    std::optional<ItemStack> preview(const ListAddress& list, std::size_t index) const;

    Lists lists;

private:
    struct Claim {
        SlotAddress slot;
        /// It may be more than the slot has, while the server has yet to bring the rest.
        int count;
        /// All of this is held as soon as it is in the slot.
        ItemStack swapped_for;
    };
    enum class Gesture : std::uint8_t { none, carrying, spreading };

    int claimed() const;
    void claim(const SlotAddress& slot, int count);
    bool matches(const SlotAddress& slot) const;
    bool accepts(const SlotAddress& slot) const;
    std::vector<int> shares() const;

    void press_empty_handed(Button button, const SlotAddress& slot, bool shift);
    void press_holding(Button button, const SlotAddress& slot, bool shift);
    void finish_spreading(const Pointer& pointer);
    void craft(Button button, const SlotAddress& slot, bool shift);
    void put(const SlotAddress& slot, int count);
    void take(const SlotAddress& slot, int count);
    void drop(int count);
    bool gather(const ListAddress& list);
    void send_on(const SlotAddress& slot, int count, const ListAddress& in_ring_as);
    void send_on_all_like_held(const ListAddress& list);

    InventoryAccess& inventories_;
    std::optional<Claim> claim_;
    std::optional<Button> pressed_;
    std::optional<SlotAddress> hovered_;
    Gesture gesture_ = Gesture::none;
    std::vector<SlotAddress> spread_;
    bool send_on_crafted_ = false;
};

} // namespace welkin::content
