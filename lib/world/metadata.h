#pragma once

#include "content/inventory.h"
#include "world/grid.h"

namespace welkin::world {

class Map;

struct NodeMetadata {
    std::map<std::string, std::string, std::less<>> fields;
    content::Inventory inventory;

    /// Empty if it isn't set.
    std::string_view field(std::string_view name) const;
    /// Text that is all `${name}` stands for that field. Other text stays as it is.
    std::string_view resolve(std::string_view text) const;
};

/// The metadata of a map's nodes. A block's is read when it is first asked for, as most never is.
class MetadataMap {
public:
    /// In the inventories of one block or one message.
    static constexpr std::size_t max_slots = 1 << 20;

    explicit MetadataMap(const Map& map) : map_(map) {}

    /// Null if the node has none, or is not loaded. Valid until the next change.
    const NodeMetadata* find(glm::ivec3 node) const;

    /// Takes the deflated list that a server sends of changed nodes, and returns those. Throws wire::FormatError.
    std::vector<glm::ivec3> update(std::string_view deflated);
    void erase(glm::ivec3 node);
    /// Call it when the map gets a block anew.
    void reset_block(glm::ivec3 block) { blocks_.erase(block); }
    /// Frees what belongs to blocks that the map has dropped.
    void trim();

    /// Names the blocks whose metadata could not be read, since the last call.
    std::vector<std::string> take_problems();

private:
    using Nodes = PositionMap<NodeMetadata>;

    /// Null if the block is not loaded, or has no metadata yet.
    Nodes* nodes_of(glm::ivec3 block) const;

    const Map& map_;
    mutable PositionMap<Nodes> blocks_;
    mutable std::vector<std::string> problems_;
};

} // namespace welkin::world
