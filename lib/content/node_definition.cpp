#include "content/node_definition.h"

#include <glm/common.hpp>

#include <algorithm>

namespace welkin::content {
namespace {

using wire::Reader;

constexpr std::uint8_t max_light_source = 14;

void require(bool condition, const char* problem) {
    if (!condition)
        throw wire::FormatError(problem);
}

Color read_rgb(Reader& in) {
    return {in.u8(), in.u8(), in.u8(), 255};
}

Box read_box(Reader& in) {
    constexpr float units_per_node = 10;
    const glm::vec3 first = in.vec3() / units_per_node;
    const glm::vec3 second = in.vec3() / units_per_node;
    return {glm::min(first, second), glm::max(first, second)};
}

std::vector<Box> read_boxes(Reader& in) {
    std::vector<Box> boxes;
    for (int count = in.u16(); count > 0; --count)
        boxes.push_back(read_box(in));
    return boxes;
}

NodeBox read_node_box(Reader& in) {
    require(in.u8() >= 6, "its node box is of an old version");
    NodeBox box{read_enum(in, NodeBox::Kind::connected)};
    if (box.kind == NodeBox::Kind::wallmounted)
        box.fixed = {read_box(in), read_box(in), read_box(in)};
    else if (box.kind != NodeBox::Kind::regular)
        box.fixed = read_boxes(in);
    if (box.kind == NodeBox::Kind::connected) {
        NodeBox::Connections& connections = box.connections.emplace_back();
        for (std::vector<Box>& boxes : connections.joined)
            boxes = read_boxes(in);
        for (std::vector<Box>& boxes : connections.parted)
            boxes = read_boxes(in);
        connections.alone = read_boxes(in);
        connections.alone_sideways = read_boxes(in);
    }
    return box;
}

TileDefinition read_tile(Reader& in) {
    enum Flag { culled = 1, across = 2, down = 4, colored = 8, scaled = 16, aligned = 32 };
    require(in.u8() >= 6, "a tile is of an old version");
    TileDefinition tile{std::string(in.string16()), read_animation(in)};
    const std::uint16_t flags = in.u16();
    tile.backface_culling = (flags & culled) != 0;
    tile.tiles_across = (flags & across) != 0;
    tile.tiles_down = (flags & down) != 0;
    if (flags & colored)
        tile.color = read_rgb(in);
    if (flags & scaled)
        tile.scale = std::max<std::uint8_t>(in.u8(), 1);
    if (flags & aligned) {
        const std::uint8_t style = in.u8(); // Node, world, or the user's choice, which defaults to world.
        tile.world_aligned = style == 1 || style == 2;
    }
    return tile;
}

void read_looks(Reader& in, NodeDefinition& node) {
    node.draw_type = read_enum(in, DrawType::plantlike_rooted);
    node.mesh = in.string16();
    node.visual_scale = in.f32();
    require(in.u8() == 6, "it doesn't have six tiles");
    for (TileDefinition& tile : node.tiles)
        tile = read_tile(in);
    for (TileDefinition& tile : node.overlay_tiles)
        tile = read_tile(in);
    require(in.u8() == 6, "it doesn't have six special tiles");
    for (TileDefinition& tile : node.special_tiles)
        tile = read_tile(in);
    in.skip(1); // The alpha of old clients.
    node.color = read_rgb(in);
    node.palette = in.string16();
    node.waving = read_enum(in, Waving::liquid, Waving::plant);
    node.connect_sides = in.u8();
    for (int count = in.u16(); count > 0; --count)
        node.connects_to.push_back(in.u16());
    std::sort(node.connects_to.begin(), node.connects_to.end());
    node.post_effect_color = read_argb(in);
    node.leveled = in.u8();
}

} // namespace

NodeDefinition read_node_definition(Reader in) {
    require(in.u8() >= 13, "it is of an old version");
    NodeDefinition node{std::string(in.string16()), Groups(in)};
    node.stores_light = in.u8() == 1;
    node.param2 = read_enum(in, Param2::color_four_dir);
    read_looks(in, node);

    node.passes_light = in.boolean();
    node.passes_sunlight = in.boolean();
    node.light_source = std::min(in.u8(), max_light_source);
    in.skip(1); // Ground content.
    node.walkable = in.boolean();
    node.pointability = pointability_from(in.u8());
    in.skip(1); // Diggable, which only the server heeds.
    node.climbable = in.boolean();
    node.buildable_to = in.boolean();
    node.rightclickable = in.boolean();
    node.damage_per_second = in.u32();

    node.liquid = read_enum(in, LiquidType::source);
    node.liquid_flowing = in.string16();
    node.liquid_source = in.string16();
    in.skip(2); // Viscosity, renewable.
    node.liquid_range = std::clamp<std::uint8_t>(in.u8(), 1, 8);
    node.drowning = in.u8();
    node.floodable = in.boolean();

    node.node_box = read_node_box(in);
    node.selection_box = read_node_box(in);
    node.collision_box = read_node_box(in);
    node.sound_footstep = read_sound(in);
    node.sound_dig = read_sound(in);
    node.sound_dug = read_sound(in);
    in.skip(2); // Flags for maps from 2011.
    node.dig_prediction = in.string16();
    node.leveled_max = in.u8();
    node.alpha = read_enum(in, AlphaMode::opaque, AlphaMode::opaque);
    node.move_resistance = in.u8();
    node.swimmable = in.boolean();
    node.post_effect_shaded = !in.at_end() && in.boolean();
    return node;
}

} // namespace welkin::content
