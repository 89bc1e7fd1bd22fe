#pragma once

#include "content/node_table.h"
#include "world/block.h"

namespace welkin::world {

using content::Box;

/// In the order of the bits of a connection mask.
constexpr std::array<Side, 6> connection_sides{up, down, south, west, north, east};

bool joins(const content::NodeTable& nodes, Node node, Node neighbor, int connection);

/// The neighbours that a connected node box joins. `neighbor` maps a step from the node to what is there.
template <typename Neighbor>
unsigned connection_mask(const content::NodeTable& nodes, Node node, Neighbor&& neighbor) {
    const content::NodeDefinition& definition = nodes[node.content];
    unsigned mask = 0;
    if (definition.draw_type == content::DrawType::nodebox && !definition.node_box.connections.empty())
        for (int connection = 0; connection < 6; ++connection)
            if (joins(nodes, node, neighbor(side_steps[connection_sides[connection]]), connection))
                mask |= 1U << connection;
    return mask;
}

/// One of a node's three sets of boxes, as param2 and its connections shape it, about the node's centre.
std::vector<Box> resolve_boxes(const content::NodeBox& boxes, const content::NodeDefinition& definition,
                               std::uint8_t param2, unsigned connections);

} // namespace welkin::world
