#pragma once

#include "content/node_definition.h"
#include "world/grid.h"

#include <algorithm>
#include <cstring>
#include <span>

namespace welkin::world {

constexpr int sunlight = 15;

struct alignas(4) Node {
    content::ContentId content = content::ignore_id;
    std::uint8_t param1 = 0;
    std::uint8_t param2 = 0;

    // For nodes that store light. The day's is the brighter of sky and lamps; the night's is lamps alone.
    int day_light() const { return param1 & 0x0f; }
    int night_light() const { return param1 >> 4; }
    bool operator==(const Node&) const = default;
};

/// 16 x 16 x 16 nodes. Most blocks are all air or all stone, and those are stored as one node.
class Block {
public:
    explicit Block(Node everywhere) : nodes_{everywhere} {}
    /// Takes `block_volume` nodes, in the order of index_in_block.
    explicit Block(std::span<const Node> nodes);

    Node at(glm::ivec3 place) const { return nodes_[is_uniform() ? 0 : index_in_block(place)]; }
    void set(glm::ivec3 place, Node node);
    /// Fills `row` with the nodes from `first` on, along x. Inline, so that a row of known length is a few moves.
    void copy_row(glm::ivec3 first, std::span<Node> row) const {
        if (is_uniform())
            std::fill(row.begin(), row.end(), Node(nodes_[0]));
        else
            std::memcpy(row.data(), &nodes_[index_in_block(first)], row.size_bytes());
    }

    bool is_uniform() const { return nodes_.size() == 1; }

    /// Its nodes' metadata as the server sent it, for MetadataMap to read when it is first asked. Mostly empty.
    std::string sent_metadata;

private:
    std::vector<Node> nodes_;
};

/// Once inflated. Nodes take 16 KiB; the rest is their metadata.
constexpr std::size_t max_block_bytes = 32 << 20;

// What sent and saved blocks have in common. Both throw wire::FormatError.
using BlockNodes = std::array<Node, block_volume>;
void check_node_widths(wire::Reader& in);
BlockNodes read_block_nodes(wire::Reader& in);

/// Reads a block as a server sends it. Throws wire::FormatError.
Block read_network_block(std::string_view compressed);

} // namespace welkin::world
