#pragma once

#include "content/inventory.h"

#include <glm/vec3.hpp>

#include <cstdint>
#include <optional>
#include <variant>

namespace welkin::content {

/// By default, the player's own inventory.
struct InventoryLocation {
    enum class Kind : std::uint8_t { own, node, detached } kind = Kind::own;
    glm::ivec3 position{}; ///< Of a node.
    std::string name;      ///< Of a detached inventory.

    static InventoryLocation of_node(glm::ivec3 position) { return {Kind::node, position}; }
    bool operator==(const InventoryLocation&) const = default;
};

/// Reads `current_player`, `player:<name>`, `nodemeta:<x>,<y>,<z>` or `detached:<name>`. Nothing for other text, and
/// for other players, whose inventories no server sends.
std::optional<InventoryLocation> read_inventory_location(std::string_view text, std::string_view player_name);

struct ListAddress {
    InventoryLocation inventory;
    std::string name;
    bool operator==(const ListAddress&) const = default;
};

struct SlotAddress {
    ListAddress list;
    std::size_t index = 0;
    bool operator==(const SlotAddress&) const = default;
};

namespace action {

/// Moves as many as fit. If none does, the two stacks change places.
struct Move {
    int count;
    SlotAddress from;
    SlotAddress to;
};
/// Tops up the list's stacks, then takes its first empty slot.
struct MoveSomewhere {
    int count;
    SlotAddress from;
    ListAddress to;
};
struct Drop {
    int count;
    SlotAddress from;
};
/// Crafts into the list `craftresult`.
struct Craft {
    int times;
    InventoryLocation inventory;
};

} // namespace action

using InventoryAction = std::variant<action::Move, action::MoveSomewhere, action::Drop, action::Craft>;

/// As servers read it.
std::string action_string(const InventoryAction& action);

/// The inventories that a player can see, and the way to change them.
class InventoryAccess {
public:
    virtual ~InventoryAccess() = default;

    /// Null if the server has not sent it. Valid until the next action or message.
    virtual const Inventory* find(const InventoryLocation& location) const = 0;
    virtual void act(const InventoryAction& action) = 0;
    virtual const ItemTable& items() const = 0;
    virtual std::string_view player_name() const = 0;

    /// Empty if there is no such list.
    std::span<const ItemStack> stacks(const ListAddress& list) const;
    /// An empty stack if there is no such slot.
    const ItemStack& stack(const SlotAddress& slot) const;
};

struct SlotChange {
    SlotAddress slot;
    ItemStack stack;
};

/// What a server makes of the action if no mod objects. Nothing for crafting, as only servers know recipes.
std::vector<SlotChange> outcome_of(const InventoryAction& action, const InventoryAccess& inventories);

} // namespace welkin::content
