#include "world/map.h"

namespace welkin::world {

Node Map::node(glm::ivec3 position) const {
    const Block* holder = block(block_around(position));
    return holder ? holder->at(place_in_block(position)) : Node{};
}

bool Map::set_node(glm::ivec3 position, Node node) {
    const auto found = blocks_.find(block_around(position));
    if (found == blocks_.end())
        return false;
    Entry& entry = found->second;
    if (entry.shared)
        entry = {std::make_shared<Block>(*entry.block)};
    entry.block->set(place_in_block(position), node);
    return true;
}

const Block* Map::block(glm::ivec3 position) const {
    const auto found = blocks_.find(position);
    return found == blocks_.end() ? nullptr : found->second.block.get();
}

void Map::set_block(glm::ivec3 position, Block block) {
    blocks_[position] = {std::make_shared<Block>(std::move(block))};
}

Neighborhood Map::neighborhood(glm::ivec3 center) const {
    Neighborhood blocks;
    std::size_t index = 0;
    for_each_position(center - 1, center + 1, [&](glm::ivec3 position) {
        if (const auto found = blocks_.find(position); found != blocks_.end()) {
            found->second.shared = true;
            blocks[index] = found->second.block;
        }
        ++index;
    });
    return blocks;
}

std::vector<glm::ivec3> Map::block_positions() const {
    std::vector<glm::ivec3> positions;
    positions.reserve(blocks_.size());
    for (const auto& [position, entry] : blocks_)
        positions.push_back(position);
    return positions;
}

} // namespace welkin::world
