#include "world/block.h"

#include "wire/compression.h"

#include <algorithm>
#include <cassert>
#include <cstring>

namespace welkin::world {

Block::Block(std::span<const Node> nodes) {
    assert(nodes.size() == block_volume);
    const bool uniform = std::memcmp(&nodes[0], &nodes[1], (block_volume - 1) * sizeof(Node)) == 0;
    nodes_.assign(nodes.begin(), uniform ? nodes.begin() + 1 : nodes.end());
}

void Block::set(glm::ivec3 place, Node node) {
    nodes_.resize(block_volume, Node(nodes_[0]));
    nodes_[index_in_block(place)] = node;
}

void check_node_widths(wire::Reader& in) {
    if (in.u8() != 2 || in.u8() != 2)
        throw wire::FormatError("a block's nodes are of an unknown size");
}

BlockNodes read_block_nodes(wire::Reader& in) {
    const auto* contents = reinterpret_cast<const std::uint8_t*>(in.bytes(4 * block_volume).data());
    const std::uint8_t* params1 = contents + 2 * block_volume;
    const std::uint8_t* params2 = params1 + block_volume;

    BlockNodes nodes;
    for (int index = 0; index < block_volume; ++index) {
        const auto content = static_cast<content::ContentId>(contents[2 * index] << 8 | contents[2 * index + 1]);
        nodes[index] = {content, params1[index], params2[index]};
    }
    return nodes;
}

Block read_network_block(std::string_view compressed) {
    const std::string bytes = wire::inflate_zstd(compressed, max_block_bytes);
    wire::Reader in(bytes);
    in.skip(1 + 2); // Flags, and which sides have final light.
    check_node_widths(in);
    Block block(read_block_nodes(in));
    // A lone zero says that there is none.
    if (in.remaining() > 1)
        block.sent_metadata = in.rest();
    return block;
}

} // namespace welkin::world
