#pragma once

#include "content/common.h"

#include <map>
#include <optional>

namespace welkin::content {

struct ItemImage {
    std::string texture;
    Animation animation;
};

struct ToolCapabilities {
    struct Digging {
        std::string group;
        int uses;
        int max_level;
        std::map<int, float> seconds_by_rating;
    };
    float full_punch_interval;
    int max_drop_level;
    std::vector<Digging> digging;
    std::map<std::string, int> damage;
};

struct ItemDefinition {
    enum class Kind : std::uint8_t { none, node, craft, tool } kind = Kind::none;
    std::string name;
    std::string description;
    std::string short_description;
    Groups groups;
    int stack_max = 99;

    ItemImage inventory_image;
    ItemImage inventory_overlay;
    ItemImage wield_image;
    ItemImage wield_overlay;
    glm::vec3 wield_scale{1};
    std::string palette;
    Color color = white;

    bool usable = false;
    bool points_at_liquids = false;
    float range = -1; ///< Negative: the hand's.
    std::optional<ToolCapabilities> tool;
    std::string placement_prediction;
    std::optional<std::uint8_t> place_param2;

    Sound sound_place;
    Sound sound_place_failed;
    Sound sound_use;
    Sound sound_use_air;
};

struct ItemTable {
    std::map<std::string, ItemDefinition, std::less<>> items;
    std::map<std::string, std::string, std::less<>> aliases;

    /// Follows an alias. Null for an unknown item.
    const ItemDefinition* find(std::string_view name) const;
};

/// An item that can't be read is left out, and adds a line to `problems`. A broken list throws wire::FormatError.
ItemTable read_item_table(std::string_view bytes, int protocol, std::vector<std::string>& problems);

} // namespace welkin::content
