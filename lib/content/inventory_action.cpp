#include "content/inventory_action.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace welkin::content {
namespace {

using Kind = InventoryLocation::Kind;
using Changes = std::vector<SlotChange>;

bool remove_prefix(std::string_view& text, std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

/// Mods write these with spaces and decimals too.
glm::ivec3 read_position(std::string_view text) {
    glm::ivec3 position{};
    for (int axis = 0; axis < 3; ++axis) {
        text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
        std::from_chars(text.data(), text.data() + text.size(), position[axis]);
        text.remove_prefix(std::min(text.find(','), text.size()));
        remove_prefix(text, ",");
    }
    return position;
}

std::string words(const InventoryLocation& location) {
    if (location.kind == Kind::node)
        return fmt::format("nodemeta:{},{},{}", location.position.x, location.position.y, location.position.z);
    return location.kind == Kind::detached ? "detached:" + location.name : "current_player";
}
std::string words(const ListAddress& list) {
    return words(list.inventory) + ' ' + list.name;
}
std::string words(const SlotAddress& slot) {
    return fmt::format("{} {}", words(slot.list), slot.index);
}
std::string words(const action::Move& move) {
    return fmt::format("Move {} {} {}", move.count, words(move.from), words(move.to));
}
std::string words(const action::MoveSomewhere& move) {
    return fmt::format("MoveSomewhere {} {} {}", move.count, words(move.from), words(move.to));
}
std::string words(const action::Drop& drop) {
    return fmt::format("Drop {} {}", drop.count, words(drop.from));
}
std::string words(const action::Craft& craft) {
    return fmt::format("Craft {} {} ", craft.times, words(craft.inventory));
}

bool gives(const ListAddress& list) {
    return list.name != "craftpreview";
}
bool takes(const ListAddress& list) {
    return gives(list) && list.name != "craftresult";
}

Changes outcome(const action::Move& move, const InventoryAccess& inventories) {
    const ItemStack& source = inventories.stack(move.from);
    if (source.empty() || move.from == move.to || !gives(move.from.list) || !takes(move.to.list) ||
        move.to.index >= inventories.stacks(move.to.list).size())
        return {};
    const ItemStack& target = inventories.stack(move.to);
    const int moved = std::min(move.count, room_for(source, target, inventories.items()));
    if (moved == 0)
        return {{move.from, target}, {move.to, source}};
    return {{move.from, source.with_count(source.count - moved)}, {move.to, source.with_count(target.count + moved)}};
}

Changes outcome(const action::MoveSomewhere& move, const InventoryAccess& inventories) {
    if (!gives(move.from.list) || !takes(move.to))
        return {};
    const ItemStack& source = inventories.stack(move.from);
    const std::span<const ItemStack> targets = inventories.stacks(move.to);
    const int wanted = std::min(move.count, source.count);
    int moved = 0;
    Changes changes;
    for (const bool into_empty : {false, true})
        for (std::size_t index = 0; index < targets.size() && moved < wanted; ++index) {
            const ItemStack& target = targets[index];
            if (target.empty() != into_empty || &target == &source)
                continue;
            if (const int count = std::min(wanted - moved, room_for(source, target, inventories.items())); count > 0) {
                changes.push_back({{move.to, index}, source.with_count(target.count + count)});
                moved += count;
            }
        }
    if (moved > 0)
        changes.push_back({move.from, source.with_count(source.count - moved)});
    return changes;
}

Changes outcome(const action::Drop& drop, const InventoryAccess& inventories) {
    const ItemStack& source = inventories.stack(drop.from);
    if (source.empty() || !gives(drop.from.list))
        return {};
    return {{drop.from, source.with_count(source.count - drop.count)}};
}

Changes outcome(const action::Craft&, const InventoryAccess&) {
    return {};
}

} // namespace

std::optional<InventoryLocation> read_inventory_location(std::string_view text, std::string_view player_name) {
    if (remove_prefix(text, "nodemeta:"))
        return InventoryLocation::of_node(read_position(text));
    if (remove_prefix(text, "detached:"))
        return InventoryLocation{Kind::detached, {}, std::string(text)};
    if (remove_prefix(text, "player:") ? text == player_name : text.substr(0, text.find(':')) == "current_player")
        return InventoryLocation{};
    return std::nullopt;
}

std::string action_string(const InventoryAction& action) {
    return std::visit([](const auto& kind) { return words(kind); }, action);
}

std::span<const ItemStack> InventoryAccess::stacks(const ListAddress& list) const {
    const Inventory* inventory = find(list.inventory);
    return inventory ? inventory->list(list.name) : std::span<const ItemStack>();
}

const ItemStack& InventoryAccess::stack(const SlotAddress& slot) const {
    static const Inventory none;
    const Inventory* inventory = find(slot.list.inventory);
    return (inventory ? *inventory : none).at(slot.list.name, slot.index);
}

std::vector<SlotChange> outcome_of(const InventoryAction& action, const InventoryAccess& inventories) {
    return std::visit([&](const auto& kind) { return outcome(kind, inventories); }, action);
}

} // namespace welkin::content
