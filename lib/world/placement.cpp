#include "world/placement.h"

#include "world/orientation.h"

#include <charconv>

namespace welkin::world {
namespace {

using content::DrawType;
using content::NodeDefinition;
using content::Param2;

std::optional<content::ContentId> find_node(const content::NodeTable& nodes, const content::ItemTable& items,
                                            std::string_view name) {
    if (name.empty())
        return std::nullopt;
    const auto alias = items.aliases.find(name);
    return nodes.find(alias == items.aliases.end() ? name : alias->second);
}

bool faces_a_way(Param2 kind) {
    return kind == Param2::facedir || kind == Param2::color_facedir || kind == Param2::four_dir ||
           kind == Param2::color_four_dir;
}

/// Whether what lies on a floor or ceiling needs a quarter turn to face the player.
bool turns_to_face(DrawType type, Side mount, glm::dvec3 from_player) {
    if (type == DrawType::torchlike)
        return (from_player.x * from_player.z >= 0) == (mount == down);
    const glm::dvec3 away = glm::abs(from_player);
    return type == DrawType::signlike ? away.x < away.z : away.x > away.z;
}

std::uint8_t orientation_for(const NodeDefinition& node, const content::ItemDefinition& item,
                             const PlacementRequest& request) {
    const glm::dvec3 from_player = glm::dvec3(request.above) - request.feet;
    if (faces_a_way(node.param2)) {
        if (std::abs(from_player.x) > std::abs(from_player.z))
            return from_player.x < 0 ? 3 : 1;
        return from_player.z < 0 ? 2 : 0;
    }
    if (!wall_mount(node.param2, 0))
        return 0;
    // Ties, which only an overhanging box can give, go to z and then x.
    const glm::ivec3 step = request.under - request.above;
    const glm::ivec3 size = glm::abs(step);
    if (size.y <= std::max(size.x, size.z))
        return size.x > size.z ? (step.x < 0 ? west : east) : (step.z < 0 ? south : north);
    const Side mount = step.y < 0 ? down : up;
    return mount + (item.turns_on_floors && turns_to_face(node.draw_type, mount, from_player) ? 6 : 0);
}

/// The bits of param2 that choose from the palette.
std::uint8_t color_mask(Param2 kind) {
    switch (kind) {
    case Param2::color: return 0xff;
    case Param2::color_four_dir: return 0xfc;
    case Param2::color_wallmounted: return 0xf8;
    case Param2::color_facedir:
    case Param2::color_degrotate: return 0xe0;
    default: return 0;
    }
}

std::uint8_t palette_index(const content::ItemStack& stack) {
    const std::string_view text = stack.meta("palette_index");
    int index = 0;
    std::from_chars(text.data(), text.data() + text.size(), index);
    return static_cast<std::uint8_t>(index);
}

/// The step to the node that holds it up, by its rating in the group `attached_node`.
glm::ivec3 step_to_support(const NodeDefinition& node, std::uint8_t param2, int rating) {
    enum Rating { behind = 2, on_floor = 3, on_ceiling = 4 };
    switch (rating) {
    case behind: return faces_a_way(node.param2) ? glm::ivec3(cube_rotation(node.param2, param2)[2]) : glm::ivec3(0);
    case on_floor: return side_steps[down];
    case on_ceiling: return side_steps[up];
    default: return side_steps[wall_mount(node.param2, param2).value_or(Mount{}).side];
    }
}

} // namespace

Placement predict_placement(const Map& map, const content::NodeTable& nodes, const content::ItemTable& items,
                            const PlacementRequest& request) {
    using enum Placement::Outcome;
    const content::ItemDefinition& item = items[request.stack.name];
    const std::optional<content::ContentId> id = find_node(nodes, items, item.placement_prediction);
    if (!id)
        return {unknown};

    const auto definition_at = [&](glm::ivec3 position) -> const NodeDefinition& {
        return nodes[map.node(position).content];
    };
    const glm::ivec3 position = definition_at(request.under).buildable_to ? request.under : request.above;
    if (!definition_at(position).buildable_to || !map.block(block_around(position)))
        return {fails};

    const NodeDefinition& node = nodes[*id];
    const std::uint8_t param2 = item.place_param2.value_or(orientation_for(node, item, request) |
                                                           (palette_index(request.stack) & color_mask(node.param2)));
    if (const int rating = node.groups["attached_node"];
        rating != 0 && !definition_at(position + step_to_support(node, param2, rating)).walkable)
        return {fails};
    return {places, position, {*id, 0, param2}};
}

std::optional<Node> predict_dig(const content::NodeTable& nodes, const content::ItemTable& items, Node dug) {
    const std::optional<content::ContentId> id = find_node(nodes, items, nodes[dug.content].dig_prediction);
    return id ? std::optional(Node{*id}) : std::nullopt;
}

} // namespace welkin::world
