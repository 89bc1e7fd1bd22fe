#include "world/node_boxes.h"

#include "world/orientation.h"

#include <algorithm>

namespace welkin::world {
namespace {

using content::NodeBox;
using content::NodeDefinition;
using content::Param2;

Box rotated(const Box& box, const glm::mat3& rotation) {
    const glm::vec3 first = rotation * box.min;
    const glm::vec3 second = rotation * box.max;
    return {glm::min(first, second), glm::max(first, second)};
}

float leveled_top(const NodeDefinition& definition, std::uint8_t param2) {
    const int own_level = definition.param2 == Param2::leveled ? param2 % 128 : 0;
    const int level = own_level > 0 ? own_level : std::min(definition.leveled, definition.leveled_max);
    return static_cast<float>(level) / 64 - 0.5F;
}

Box mounted_box(const NodeBox& boxes, Mount mount) {
    const float degrees = mount.turned ? 90 : 0;
    if (mount.side == up)
        return rotated(boxes.fixed[0], turn(x_axis, z_axis, degrees));
    if (mount.side == down)
        return rotated(boxes.fixed[1], turn(z_axis, x_axis, degrees));
    return rotated(boxes.fixed[2], turn_east_to(opposite(mount.side)));
}

std::vector<Box> connected_boxes(const NodeBox& boxes, unsigned mask) {
    const NodeBox::Connections& parts = boxes.connections.front();
    std::vector<Box> result = boxes.fixed;
    const auto add = [&result](const std::vector<Box>& part) { result.insert(result.end(), part.begin(), part.end()); };
    for (int connection = 0; connection < 6; ++connection)
        add((mask >> connection & 1 ? parts.joined : parts.parted)[connection]);
    if (mask == 0)
        add(parts.alone);
    if (mask >> 2 == 0)
        add(parts.alone_sideways);
    return result;
}

} // namespace

bool joins(const content::NodeTable& nodes, Node node, Node neighbor, int connection) {
    const auto lists = [&nodes](Node from, Node to) {
        const std::vector<content::ContentId>& ids = nodes[from.content].connects_to;
        return std::binary_search(ids.begin(), ids.end(), to.content);
    };
    if (!lists(node, neighbor))
        return false;
    const NodeDefinition& other = nodes[neighbor.content];
    if (other.draw_type == content::DrawType::nodebox && !other.node_box.connections.empty())
        return lists(neighbor, node);
    if (other.connect_sides == 0)
        return true;
    // The four horizontal bits go round in order, so a neighbour's turn about +Y steps through them.
    const bool turns = other.param2 == Param2::facedir || other.param2 == Param2::color_facedir ||
                       other.param2 == Param2::four_dir || other.param2 == Param2::color_four_dir;
    if (turns && connection >= 2)
        connection = 2 + (connection - 2 + 4 - neighbor.param2 % 4) % 4;
    return (other.connect_sides >> connection & 1) != 0;
}

std::vector<Box> resolve_boxes(const NodeBox& boxes, const NodeDefinition& definition, std::uint8_t param2,
                               unsigned connections) {
    switch (boxes.kind) {
    case NodeBox::Kind::regular: return {content::whole_node};
    case NodeBox::Kind::wallmounted:
        return {mounted_box(boxes, wall_mount(definition.param2, param2).value_or(Mount{up}))};
    case NodeBox::Kind::connected: return connected_boxes(boxes, connections);
    default: break;
    }
    std::vector<Box> result = boxes.fixed;
    for (Box& box : result) {
        if (boxes.kind == NodeBox::Kind::leveled)
            box.max.y = leveled_top(definition, param2);
        box = rotated(box, cube_rotation(definition.param2, param2));
    }
    return result;
}

} // namespace welkin::world
