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

/// 16 x 16 x 16 nodes. Few blocks have many different ones, so they are kept as a palette, with 0, 4 or 8 bits a node.
/// A block that has been changed, or has over 256 kinds, keeps them all.
class Block {
public:
    explicit Block(Node everywhere) : nodes_{everywhere} {}
    /// Takes `block_volume` nodes, in the order of index_in_block.
    explicit Block(std::span<const Node> nodes);
    /// The same with no palette, for a block that is likely to change again.
    static Block unpacked(std::span<const Node> nodes);

    Node at(glm::ivec3 place) const { return at_index(index_in_block(place)); }
    void set(glm::ivec3 place, Node node);
    /// Fills `row` with the nodes from `first` on, along x. Inline, so that a row of known length is a few moves.
    void copy_row(glm::ivec3 first, std::span<Node> row) const {
        const int start = index_in_block(first);
        if (is_uniform())
            std::fill(row.begin(), row.end(), Node(nodes_[0]));
        else if (choices_.empty())
            std::memcpy(row.data(), &nodes_[start], row.size_bytes());
        else if (choices_.size() == block_volume)
            for (std::size_t x = 0; x < row.size(); ++x)
                row[x] = nodes_[choices_[start + x]];
        else
            for (std::size_t x = 0; x < row.size(); ++x)
                row[x] = nodes_[half_byte(start + x)];
    }

    bool is_uniform() const { return nodes_.size() == 1; }

    /// Its nodes' metadata as the server sent it, for MetadataMap to read when it is first asked. Mostly empty.
    std::string sent_metadata;

private:
    int half_byte(std::size_t index) const { return choices_[index / 2] >> index % 2 * 4 & 15; }
    Node at_index(int index) const {
        if (choices_.empty())
            return nodes_[is_uniform() ? 0 : index];
        return nodes_[choices_.size() == block_volume ? choices_[index] : half_byte(index)];
    }

    std::vector<Node> nodes_; ///< The palette, or every node.
    std::vector<std::uint8_t> choices_;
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
