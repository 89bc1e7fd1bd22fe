#pragma once

#include "game/venue.h"
#include "world/block.h"

namespace welkin::game {

/// Shows the player's changes to the map before the server has agreed to them. A server usually answers each with the
/// node or its block, but in some refusals says nothing. Then this asks for the block again.
class Predictions {
public:
    static constexpr double seconds_of_patience = 2;

    explicit Predictions(Venue& venue) : venue_(venue) {}

    void show(glm::ivec3 position, world::Node node);
    void settle_node(glm::ivec3 position) { seconds_left_.erase(position); }
    void settle_block(glm::ivec3 block);
    void advance(double seconds);

private:
    Venue& venue_;
    world::PositionMap<double> seconds_left_;
};

} // namespace welkin::game
