#pragma once

#include "content/inventory.h"
#include "content/item_table.h"

namespace welkin::content {

/// Reads the JSON of a stack's `tool_capabilities`. Empty unless it is an object; a bad field keeps its default.
std::optional<ToolCapabilities> read_tool_override(std::string_view text);

/// What a player acts with: the held stack, backed by the one in their `hand` list. A server does the same sums, and
/// calls it cheating where they differ.
class Tool {
public:
    static constexpr float max_range = 1024;

    struct Dig {
        float seconds;
        std::string_view group; ///< The one that makes it quickest. Valid as long as the tool.
    };

    /// The table must outlive it. The sums are those of a server that speaks `protocol`.
    Tool(const ItemTable& items, const ItemStack& held, const ItemStack& hand, int protocol);

    /// The held item's, or with none the hand's.
    const ItemDefinition& definition() const { return *definition_; }
    /// In nodes.
    float range() const { return range_; }
    float full_punch_interval() const { return own_.full_punch_interval; }

    /// Empty if neither it nor the hand can dig a node of these groups.
    std::optional<Dig> dig(const Groups& groups) const;
    /// What a punch takes off an object's health, unless a mod steps in.
    int damage(const Groups& armor, float seconds_since_last_punch) const;

private:
    const ItemDefinition* definition_;
    ToolCapabilities own_;
    ToolCapabilities hand_;
    float range_;
};

} // namespace welkin::content
