#pragma once

#include "content/inventory.h"
#include "content/item_table.h"
#include "content/node_table.h"
#include "world/map.h"

/// Guesses at what a server will do, to show until it answers.
namespace welkin::world {

struct Placement {
    enum class Outcome : std::uint8_t {
        unknown, ///< The item makes no promise.
        fails,   ///< There is no room, or nothing to attach to.
        places
    } outcome = Outcome::unknown;
    glm::ivec3 position{};
    Node node;
};

struct PlacementRequest {
    const content::ItemStack& stack;
    glm::ivec3 under;
    glm::ivec3 above;
    glm::dvec3 feet; ///< Of the player, whom the node may turn to face.
};

Placement predict_placement(const Map& map, const content::NodeTable& nodes, const content::ItemTable& items,
                            const PlacementRequest& request);

/// What is left once a node is dug. Empty if it makes no promise.
std::optional<Node> predict_dig(const content::NodeTable& nodes, const content::ItemTable& items, Node dug);

} // namespace welkin::world
