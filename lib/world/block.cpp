#include "world/block.h"

#include "wire/compression.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstring>
#include <optional>

namespace welkin::world {

namespace {

/// Numbers up to 256 different nodes, in the order in which they come.
class Palette {
public:
    /// Empty once it is full.
    std::optional<std::uint8_t> number_of(Node node) {
        for (std::uint32_t slot = std::bit_cast<std::uint32_t>(node) * 0x9e3779b1U >> 23;;
             slot = (slot + 1) % slots_.size()) {
            if (slots_[slot] == 0) {
                if (size_ == nodes_.size())
                    return std::nullopt;
                nodes_[size_] = node;
                slots_[slot] = ++size_;
            }
            if (nodes_[slots_[slot] - 1] == node)
                return slots_[slot] - 1;
        }
    }
    std::span<const Node> nodes() const { return {nodes_.data(), size_}; }

private:
    std::array<std::uint16_t, 512> slots_{}; ///< A number plus one.
    std::array<Node, 256> nodes_;
    std::uint16_t size_ = 0;
};

} // namespace

Block::Block(std::span<const Node> nodes) : nodes_{nodes[0]} {
    assert(nodes.size() == block_volume);
    if (std::memcmp(&nodes[0], &nodes[1], (block_volume - 1) * sizeof(Node)) == 0)
        return;
    Palette palette;
    std::array<std::uint8_t, block_volume> choices{};
    for (int index = 0; index < block_volume; ++index) {
        const std::optional<std::uint8_t> number = palette.number_of(nodes[index]);
        if (!number) {
            nodes_.assign(nodes.begin(), nodes.end());
            return;
        }
        choices[index] = *number;
    }
    nodes_.assign(palette.nodes().begin(), palette.nodes().end());
    const bool halves = nodes_.size() <= 16;
    for (int index = 0; halves && index < block_volume / 2; ++index)
        choices[index] = choices[2 * index] | choices[2 * index + 1] << 4;
    choices_.assign(choices.begin(), choices.begin() + (halves ? block_volume / 2 : block_volume));
}

Block Block::unpacked(std::span<const Node> nodes) {
    assert(nodes.size() == block_volume);
    Block block(nodes[0]);
    block.nodes_.assign(nodes.begin(), nodes.end());
    return block;
}

void Block::set(glm::ivec3 place, Node node) {
    if (nodes_.size() != block_volume) {
        std::vector<Node> all(block_volume);
        copy_row({}, all);
        nodes_ = std::move(all);
        choices_ = std::vector<std::uint8_t>();
    }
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
