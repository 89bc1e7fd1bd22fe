#pragma once

#include "content/pointability.h"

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
        int uses = 20;
        int max_level = 1;
        std::map<int, float> seconds_by_rating;
    };
    float full_punch_interval = 1.4F;
    int max_drop_level = 1;
    std::vector<Digging> digging;
    std::map<std::string, int> damage;
};

/// The colours of a tool's wear bar.
struct WearBar {
    bool blends = false;          ///< Else each colour holds up to the next stop.
    std::map<float, Color> stops; ///< By the share of its life that is left. Never empty.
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
    std::optional<WearBar> wear_bar;

    bool usable = false;
    bool points_at_liquids = false;
    PointingRules node_pointing;
    PointingRules object_pointing;
    float range = -1; ///< Negative: the hand's.
    std::optional<ToolCapabilities> tool;
    std::string placement_prediction;
    std::optional<std::uint8_t> place_param2;
    bool turns_on_floors = false; ///< wallmounted_rotate_vertical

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
    /// The same, but an unknown item is the one that a game calls "unknown".
    const ItemDefinition& operator[](std::string_view name) const;
};

/// An item that can't be read is left out, and adds a line to `problems`. A broken list throws wire::FormatError.
ItemTable read_item_table(std::string_view bytes, int protocol, std::vector<std::string>& problems);

} // namespace welkin::content
