#include "mesh/draw_rules.h"

#include <algorithm>

namespace welkin::mesh {
namespace {

using content::AlphaMode;
using content::DrawType;
using content::NodeDefinition;
using content::Param2;
using content::Waving;

bool is_liquid(DrawType type) {
    return type == DrawType::liquid || type == DrawType::flowing_liquid;
}

Waving waving_of(const NodeDefinition& node, const Options& options) {
    Waving waving = node.waving;
    if (waving == Waving::none)
        return waving;
    switch (node.draw_type) {
    case DrawType::allfaces_optional: waving = Waving::leaves; break;
    case DrawType::plantlike: waving = Waving::plant; break;
    case DrawType::mesh:
    case DrawType::nodebox:
    case DrawType::plantlike_rooted: break;
    default: waving = is_liquid(node.draw_type) && waving == Waving::liquid ? waving : Waving::none;
    }
    const bool wanted = waving == Waving::plant    ? options.waving_plants
                        : waving == Waving::leaves ? options.waving_leaves
                                                   : options.waving_liquids;
    return wanted ? waving : Waving::none;
}

DrawType draw_type_of(const NodeDefinition& node, const Options& options) {
    if (node.draw_type == DrawType::glasslike_framed_optional)
        return options.connected_glass ? DrawType::glasslike_framed : DrawType::glasslike;
    if (node.draw_type != DrawType::allfaces_optional)
        return node.draw_type;
    if (options.leaves_style == LeavesStyle::simple)
        return DrawType::glasslike;
    // A swaying cube would open gaps to the hidden faces of its neighbours.
    const bool solid = options.leaves_style == LeavesStyle::opaque && waving_of(node, options) == Waving::none;
    return solid ? DrawType::normal : DrawType::allfaces;
}

std::uint8_t param2_mask(Param2 kind) {
    switch (kind) {
    case Param2::none:
    case Param2::full: return 0;
    case Param2::facedir: return 0x1f;
    case Param2::wallmounted: return 0x07;
    case Param2::four_dir: return 0x03;
    default: return 0xff;
    }
}

bool leaves_room(const NodeLook& look) {
    switch (look.draw_type) {
    case DrawType::nodebox: {
        const content::NodeBox& boxes = look.definition->node_box;
        const bool whole = std::count(boxes.fixed.begin(), boxes.fixed.end(), content::whole_node) > 0;
        return boxes.kind == content::NodeBox::Kind::leveled ||
               (boxes.kind != content::NodeBox::Kind::regular && !whole);
    }
    case DrawType::mesh:
    case DrawType::plantlike:
    case DrawType::fencelike:
    case DrawType::raillike:
    case DrawType::signlike:
    case DrawType::torchlike: return true;
    default: return false;
    }
}

} // namespace

NodeLook basic_look(const NodeDefinition& node, const Options& options) {
    return {.definition = &node,
            .draw_type = draw_type_of(node, options),
            .waving = waving_of(node, options),
            .always_holds_water = node.groups["waterloggable"] > 0,
            .rail_group = node.groups["connect_to_raillike"]};
}

AlphaMode alpha_mode(const NodeLook& look, const Options& options) {
    const NodeDefinition& node = *look.definition;
    if (is_liquid(node.draw_type))
        return options.translucent_liquids && node.alpha != AlphaMode::opaque ? AlphaMode::blend : AlphaMode::opaque;
    if (node.draw_type == DrawType::allfaces_optional && options.leaves_style == LeavesStyle::opaque)
        return AlphaMode::opaque;
    // Luanti cuts out whatever can sway, whether it does or not.
    const bool can_sway =
        node.waving != Waving::none &&
        (node.draw_type == DrawType::plantlike || node.draw_type == DrawType::allfaces_optional ||
         (node.waving != Waving::liquid && (node.draw_type == DrawType::mesh || node.draw_type == DrawType::nodebox)));
    return can_sway ? AlphaMode::clip : node.alpha;
}

content::TileDefinition effective_tile(const NodeDefinition& node, int index, const Options& options) {
    content::TileDefinition tile = node.tiles[index];
    if (tile.texture.empty()) {
        tile.texture = "no_texture.png";
        tile.backface_culling = false;
    }
    const bool simple_leaves =
        node.draw_type == DrawType::allfaces_optional && options.leaves_style == LeavesStyle::simple;
    if (simple_leaves && !node.special_tiles[index].texture.empty())
        tile.texture = node.special_tiles[index].texture;
    return tile;
}

Traits basic_traits(const NodeLook& look, const Options& options) {
    const NodeDefinition& node = *look.definition;
    const DrawType type = look.draw_type;
    const bool solid = type == DrawType::normal || type == DrawType::plantlike_rooted;
    const bool plain_cube =
        solid || type == DrawType::glasslike || (type == DrawType::allfaces && node.visual_scale == 1);
    const int waterloggable = node.groups["waterloggable"];
    return {.hides_neighbors = solid,
            .cube = plain_cube,
            .shaped =
                type == DrawType::plantlike_rooted || !(plain_cube || is_liquid(type) || type == DrawType::airlike),
            .source = type == DrawType::liquid,
            .holds_light = node.stores_light && !solid,
            .passes_light = node.passes_light,
            .may_hold_water = options.waterlogging && !solid && !is_liquid(type) &&
                              (waterloggable != 0 ? waterloggable > 0 : leaves_room(look)),
            .floods = type == DrawType::airlike && !node.walkable,
            .emission = node.light_source,
            .param2_mask = param2_mask(node.param2)};
}

} // namespace welkin::mesh
