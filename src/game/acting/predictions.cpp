#include "game/acting/predictions.h"

#include "game/scenery.h"
#include "net/requests.h"

namespace welkin::game {

void Predictions::show(glm::ivec3 position, world::Node node) {
    venue_.scenery.terrain().set_node(position, node);
    seconds_left_[position] = seconds_of_patience;
}

void Predictions::settle_block(glm::ivec3 block) {
    std::erase_if(seconds_left_, [block](const auto& entry) { return world::block_around(entry.first) == block; });
}

void Predictions::advance(double seconds) {
    std::vector<glm::ivec3> doubtful;
    for (auto& [position, left] : seconds_left_)
        if ((left -= seconds) <= 0)
            doubtful.push_back(world::block_around(position));
    for (const glm::ivec3 block : doubtful)
        settle_block(block);
    for (net::Outgoing& packet : net::request::forgot_blocks(doubtful))
        venue_.transport.send(std::move(packet));
}

} // namespace welkin::game
