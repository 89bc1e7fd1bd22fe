#include "content/inventory_cursor.h"

#include <algorithm>
#include <utility>

namespace welkin::content {
namespace {

using Button = InventoryCursor::Button;

/// What the middle button moves.
constexpr int handful = 10;

bool is_wheel(Button button) {
    return button == Button::wheel_up || button == Button::wheel_down;
}

/// How many of `count` a button puts down, or sends on with shift.
int portion(Button button, int count) {
    return std::min(count, button == Button::left ? count : button == Button::middle ? handful : 1);
}

bool is_preview(const SlotAddress& slot) {
    return slot.list.name == "craftpreview";
}

bool is_crafted(const SlotAddress& slot) {
    return slot.list.name == "craftresult";
}

} // namespace

int InventoryCursor::claimed() const {
    if (!claim_)
        return 0;
    const ItemStack& stack = inventories_.stack(claim_->slot);
    // Nothing can be put back among crafted items, so all of them are held.
    return is_crafted(claim_->slot) || stack == claim_->swapped_for ? stack.count
                                                                    : std::min(claim_->count, stack.count);
}

void InventoryCursor::claim(const SlotAddress& slot, int count) {
    claim_ = count > 0 ? std::optional(Claim{slot, count}) : std::nullopt;
    if (!claim_) {
        gesture_ = Gesture::none;
        spread_.clear();
    }
}

bool InventoryCursor::matches(const SlotAddress& slot) const {
    return claim_ && inventories_.stack(slot).stacks_with(inventories_.stack(claim_->slot));
}

bool InventoryCursor::accepts(const SlotAddress& slot) const {
    return !is_preview(slot) && (inventories_.stack(slot).empty() || matches(slot));
}

/// What each slot of the spread would get. The source's own share only goes back, with what doesn't divide.
std::vector<int> InventoryCursor::shares() const {
    std::vector<int> counts;
    if (!claim_ || spread_.size() < 2)
        return counts;
    const int slots = static_cast<int>(spread_.size());
    const ItemStack share = inventories_.stack(claim_->slot).with_count(claimed() / slots);
    for (const SlotAddress& slot : spread_)
        counts.push_back(slot == claim_->slot ? share.count + claimed() % slots
                                              : room_for(share, inventories_.stack(slot), inventories_.items()));
    return counts;
}

ItemStack InventoryCursor::held() const {
    int count = claimed();
    for (const int share : shares())
        count -= share;
    return claim_ ? inventories_.stack(claim_->slot).with_count(count) : ItemStack{};
}

std::optional<ItemStack> InventoryCursor::preview(const ListAddress& list, std::size_t index) const {
    const auto is_here = [&](const SlotAddress& slot) { return slot.index == index && slot.list == list; };
    const auto spread = std::ranges::find_if(spread_, is_here);
    const bool has_share = spread_.size() > 1 && spread != spread_.end();
    if (!claim_ || (!has_share && !is_here(claim_->slot)))
        return std::nullopt;
    const int change = (has_share ? shares()[spread - spread_.begin()] : 0) - (is_here(claim_->slot) ? claimed() : 0);
    const ItemStack& stack = inventories_.stack({list, index});
    return (stack.empty() ? inventories_.stack(claim_->slot) : stack).with_count(stack.count + change);
}

void InventoryCursor::refresh() {
    if (claim_ && claimed() == 0)
        claim(claim_->slot, 0);
    if (claim_ && !(send_on_crafted_ && is_crafted(claim_->slot)))
        return;
    for (const InventoryLocation& inventory : lists.crafting) {
        const SlotAddress result{{inventory, "craftresult"}};
        const int count = inventories_.stack(result).count;
        if (count == 0)
            continue;
        if (std::exchange(send_on_crafted_, false))
            send_on(result, count, {inventory, "craft"});
        else
            claim(result, count);
        return;
    }
}

void InventoryCursor::press(Button button, const Pointer& pointer, bool repeated) {
    // The same button again means that its release went to another window.
    if (pressed_ && pressed_ != button)
        return;
    gesture_ = Gesture::none;
    spread_.clear();
    refresh();
    hovered_ = pointer.slot;
    if (!is_wheel(button))
        pressed_ = button;
    if (!pointer.slot) {
        if (pointer.outside_form && button != Button::wheel_down)
            drop(portion(button, claimed()));
    } else if (is_preview(*pointer.slot)) {
        craft(button, *pointer.slot, pointer.shift);
    } else if (!claim_) {
        press_empty_handed(button, *pointer.slot, pointer.shift);
    } else if (!(repeated && button == Button::left && !pointer.shift && claim_->slot == pointer.slot &&
                 gather(pointer.slot->list))) {
        press_holding(button, *pointer.slot, pointer.shift);
    }
}

void InventoryCursor::press_empty_handed(Button button, const SlotAddress& slot, bool shift) {
    const int count = inventories_.stack(slot).count;
    if (count == 0 || button == Button::wheel_up)
        return;
    if (shift)
        return send_on(slot, portion(button, count), slot.list);
    claim(slot, button == Button::right ? (count + 1) / 2 : portion(button, count));
    gesture_ = is_wheel(button) ? Gesture::none : Gesture::carrying;
}

void InventoryCursor::press_holding(Button button, const SlotAddress& slot, bool shift) {
    if (shift && matches(slot) && slot != *source()) {
        send_on_all_like_held(slot.list);
    } else if (button == Button::wheel_down) {
        take(slot, 1);
    } else if (button == Button::left && accepts(slot)) {
        // Only the release tells a click from the start of a drag.
        gesture_ = Gesture::spreading;
        spread_ = {slot};
    } else {
        put(slot, portion(button, claimed()));
    }
}

void InventoryCursor::move(const Pointer& pointer) {
    if (std::exchange(hovered_, pointer.slot) == pointer.slot || !pressed_ || !pointer.slot ||
        is_preview(*pointer.slot))
        return;
    const Button button = *pressed_;
    const SlotAddress& slot = *pointer.slot;
    const int count = inventories_.stack(slot).count;
    refresh();
    if (!claim_) {
        if (pointer.shift)
            send_on(slot, portion(button, count), slot.list);
        else if (button == Button::left)
            press_empty_handed(button, slot, false);
    } else if (button != Button::left) {
        if (gesture_ != Gesture::carrying && accepts(slot))
            put(slot, portion(button, claimed()));
    } else if (gesture_ == Gesture::spreading) {
        if (accepts(slot) && std::ssize(spread_) < claimed() && std::ranges::find(spread_, slot) == spread_.end())
            spread_.push_back(slot);
    } else if (gesture_ == Gesture::carrying && slot != claim_->slot) {
        take(slot, count);
    }
}

void InventoryCursor::release(Button button, const Pointer& pointer) {
    if (pressed_ != button)
        return;
    pressed_.reset();
    refresh();
    const Gesture gesture = std::exchange(gesture_, Gesture::none);
    if (gesture == Gesture::spreading) {
        finish_spreading(pointer);
    } else if (gesture == Gesture::carrying) {
        if (pointer.slot && *pointer.slot != *source() && accepts(*pointer.slot))
            put(*pointer.slot, claimed());
        else if (!pointer.slot && pointer.outside_form)
            drop(claimed());
    }
}

void InventoryCursor::finish_spreading(const Pointer& pointer) {
    const std::vector<int> counts = shares();
    const std::vector<SlotAddress> slots = std::exchange(spread_, {});
    if (counts.empty() && pointer.slot && !is_preview(*pointer.slot))
        put(*pointer.slot, claimed());
    for (std::size_t index = 0; index < counts.size(); ++index)
        put(slots[index], counts[index]);
}

void InventoryCursor::craft(Button button, const SlotAddress& slot, bool shift) {
    if (claim_ && !is_crafted(claim_->slot))
        return;
    if (claim_ && shift)
        send_on(claim_->slot, claimed(), {slot.list.inventory, "craft"});
    const ItemStack& preview = inventories_.stack(slot);
    const bool many = shift && button == Button::left;
    const int times = many ? stack_max(preview, inventories_.items()) : button == Button::middle ? handful : 1;
    send_on_crafted_ = shift && !preview.empty();
    inventories_.act(action::Craft{std::max(times, 1), slot.list.inventory});
}

void InventoryCursor::put(const SlotAddress& slot, int count) {
    if (!claim_ || count == 0)
        return;
    const SlotAddress from = claim_->slot;
    const int before = claimed();
    if (slot == from)
        return claim(from, before - count);
    const ItemStack target = inventories_.stack(slot);
    const int moved = std::min(count, room_for(inventories_.stack(from), target, inventories_.items()));
    inventories_.act(action::Move{moved > 0 ? moved : count, from, slot});
    if (moved > 0)
        claim(from, before - moved);
    else
        claim_ = {from, before, target};
}

void InventoryCursor::take(const SlotAddress& slot, int count) {
    if (!claim_ || !matches(slot))
        return;
    const SlotAddress to = claim_->slot;
    // Counts what is still on its way, so that a slow server is not asked for more than fits.
    const int before = claim_->swapped_for.empty() ? claim_->count : claimed();
    const ItemStack& own = inventories_.stack(to);
    if (slot == to)
        return claim(to, std::min(before + count, own.count));
    const int moved = std::min(
        count, room_for(inventories_.stack(slot), own.with_count(std::max(before, own.count)), inventories_.items()));
    if (moved == 0 || is_crafted(to))
        return;
    inventories_.act(action::Move{moved, slot, to});
    claim(to, before + moved);
}

void InventoryCursor::drop(int count) {
    if (!claim_ || count == 0)
        return;
    const int left = claimed() - count;
    inventories_.act(action::Drop{count, claim_->slot});
    claim(claim_->slot, left);
}

/// Tells whether there was anything to gather.
bool InventoryCursor::gather(const ListAddress& list) {
    const std::optional<Claim> before = claim_;
    for (SlotAddress slot{list}; slot.index < inventories_.stacks(list).size(); ++slot.index)
        if (slot != *source())
            take(slot, inventories_.stack(slot).count);
    return before && claim_ && claim_->count != before->count;
}

void InventoryCursor::send_on(const SlotAddress& slot, int count, const ListAddress& in_ring_as) {
    const std::vector<ListAddress>& ring = lists.ring;
    const std::size_t place = std::ranges::find(ring, in_ring_as) - ring.begin();
    if (count == 0 || ring.size() < 2 || place == ring.size())
        return;
    if (const ListAddress& next = ring[(place + 1) % ring.size()]; !inventories_.stacks(next).empty())
        inventories_.act(action::MoveSomewhere{count, slot, next});
}

void InventoryCursor::send_on_all_like_held(const ListAddress& list) {
    for (SlotAddress slot{list}; slot.index < inventories_.stacks(list).size(); ++slot.index)
        if (matches(slot) && slot != *source())
            send_on(slot, inventories_.stack(slot).count, list);
}

} // namespace welkin::content
