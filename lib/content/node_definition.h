#pragma once

#include "content/pointability.h"

#include <array>
#include <optional>

namespace welkin::content {

using ContentId = std::uint16_t;
constexpr ContentId unknown_id = 125;
constexpr ContentId air_id = 126;
constexpr ContentId ignore_id = 127; ///< Not loaded.

// The enumerations are in wire order.

enum class DrawType : std::uint8_t {
    normal,
    airlike,
    liquid,
    flowing_liquid,
    glasslike,
    allfaces,
    allfaces_optional,
    torchlike,
    signlike,
    plantlike,
    fencelike,
    raillike,
    nodebox,
    glasslike_framed,
    firelike,
    glasslike_framed_optional,
    mesh,
    plantlike_rooted
};

enum class Param2 : std::uint8_t {
    none,
    full,
    flowing_liquid,
    facedir,
    wallmounted,
    leveled,
    degrotate,
    meshoptions,
    color,
    color_facedir,
    color_wallmounted,
    glass_liquid_level,
    color_degrotate,
    four_dir,
    color_four_dir
};

enum class AlphaMode : std::uint8_t { blend, clip, opaque };
enum class LiquidType : std::uint8_t { none, flowing, source };
enum class Waving : std::uint8_t { none, plant, leaves, liquid };

/// In nodes.
struct Box {
    glm::vec3 min;
    glm::vec3 max;
    bool operator==(const Box&) const = default;
};
constexpr Box whole_node{{-0.5F, -0.5F, -0.5F}, {0.5F, 0.5F, 0.5F}};

struct NodeBox {
    enum class Kind : std::uint8_t { regular, fixed, wallmounted, leveled, connected } kind = Kind::regular;
    /// When wallmounted: one each for the ceiling, the floor and a wall.
    std::vector<Box> fixed;

    struct Connections {
        /// Towards +Y, -Y, -Z, -X, +Z, +X, as the bits of `connect_sides` are.
        std::array<std::vector<Box>, 6> joined;
        std::array<std::vector<Box>, 6> parted;
        std::vector<Box> alone;
        std::vector<Box> alone_sideways;
    };
    std::vector<Connections> connections; ///< One when connected, else none.
};

struct TileDefinition {
    std::string texture;
    Animation animation;
    bool backface_culling = true;
    bool tiles_across = true;
    bool tiles_down = true;
    bool world_aligned = false;
    std::uint8_t scale = 1; ///< Nodes that a world-aligned texture spans.
    std::optional<Color> color;
};

struct NodeDefinition {
    std::string name;
    Groups groups;
    bool stores_light = false;
    Param2 param2 = Param2::none;

    DrawType draw_type = DrawType::normal;
    std::string mesh;
    float visual_scale = 1;
    /// Towards +Y, -Y, +X, -X, +Z, -Z.
    std::array<TileDefinition, 6> tiles;
    std::array<TileDefinition, 6> overlay_tiles;
    std::array<TileDefinition, 6> special_tiles;
    AlphaMode alpha = AlphaMode::opaque;
    Color color = white;
    std::string palette;
    Waving waving = Waving::none;
    Color post_effect_color{};
    bool post_effect_shaded = false;

    std::uint8_t connect_sides = 0;
    std::vector<ContentId> connects_to; ///< Sorted.
    std::uint8_t leveled = 0;
    std::uint8_t leveled_max = 127;

    bool passes_light = false;
    bool passes_sunlight = false;
    std::uint8_t light_source = 0;

    bool walkable = true;
    bool climbable = false;
    bool floodable = false;
    bool swimmable = false;
    std::uint8_t move_resistance = 0;
    std::uint8_t drowning = 0;
    std::uint32_t damage_per_second = 0;

    Pointability pointability = Pointability::pointable;
    bool buildable_to = false;
    bool rightclickable = false;
    /// What a dug node is shown as until the server answers. Empty: as it was.
    std::string dig_prediction = "air";

    LiquidType liquid = LiquidType::none;
    std::string liquid_flowing;
    std::string liquid_source;
    std::uint8_t liquid_range = 8;

    NodeBox node_box;
    NodeBox selection_box;
    NodeBox collision_box;

    Sound sound_footstep;
    Sound sound_dig; ///< The name "__group" stands for the sound of the group that it is dug by.
    Sound sound_dug;
};

/// Throws wire::FormatError.
NodeDefinition read_node_definition(wire::Reader in);

} // namespace welkin::content
