#pragma once

#include "world/block.h"

#include <memory>

namespace welkin::world {

/// A block and the 26 around it, at one moment, with x changing fastest. Null where not loaded.
using Neighborhood = std::array<std::shared_ptr<const Block>, 27>;

/// The loaded blocks. It belongs to one thread, which hands others a Neighborhood.
class Map {
public:
    /// Ignore where not loaded.
    Node node(glm::ivec3 position) const;
    /// False, and nothing changes, where not loaded.
    bool set_node(glm::ivec3 position, Node node);

    const Block* block(glm::ivec3 position) const;
    void set_block(glm::ivec3 position, Block block);
    void erase_block(glm::ivec3 position) { blocks_.erase(position); }

    Neighborhood neighborhood(glm::ivec3 center) const;
    std::vector<glm::ivec3> block_positions() const;
    std::size_t block_count() const { return blocks_.size(); }

private:
    struct Entry {
        std::shared_ptr<Block> block;
        /// Another thread may be reading it, so a change must go to a copy.
        mutable bool shared = false;
    };
    PositionMap<Entry> blocks_;
};

} // namespace welkin::world
