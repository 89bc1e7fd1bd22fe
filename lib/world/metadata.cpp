#include "world/metadata.h"

#include "wire/compression.h"
#include "world/map.h"

#include <fmt/core.h>

#include <utility>

namespace welkin::world {
namespace {

constexpr int newest_version = 2;

NodeMetadata read_node(wire::Reader& in, int version) {
    NodeMetadata metadata;
    for (std::uint32_t left = in.u32(); left > 0; --left) {
        const std::string name(in.string16());
        metadata.fields[name] = in.string32();
        in.skip(version >= 2 ? 1 : 0); // Whether it is private, and those are not sent.
    }
    in.skip(metadata.inventory.update(wire::Reader(in).rest()));
    return metadata;
}

template <typename ReadPosition>
PositionMap<NodeMetadata> read_nodes(std::string_view bytes, ReadPosition read_position) {
    wire::Reader in(bytes);
    const int version = in.u8();
    if (version > newest_version)
        throw wire::FormatError(fmt::format("node metadata has the unknown version {}", version));
    PositionMap<NodeMetadata> nodes;
    std::size_t slots = 0;
    for (int left = version == 0 ? 0 : in.u16(); left > 0; --left) {
        NodeMetadata& metadata = nodes[read_position(in)];
        metadata = read_node(in, version);
        slots += metadata.inventory.slot_count();
        if (slots > MetadataMap::max_slots)
            throw wire::FormatError(fmt::format("node inventories have over {} slots", MetadataMap::max_slots));
    }
    return nodes;
}

} // namespace

std::string_view NodeMetadata::field(std::string_view name) const {
    const auto stored = [this](std::string_view key) {
        const auto found = fields.find(key);
        return found == fields.end() ? std::string_view() : found->second;
    };
    // A field may itself refer to another, but no further, so that a cycle ends.
    const std::string_view value = stored(name);
    return value.starts_with("${") && value.ends_with('}') ? stored(value.substr(2, value.size() - 3)) : value;
}

std::string_view NodeMetadata::resolve(std::string_view text) const {
    return text.starts_with("${") && text.ends_with('}') ? field(text.substr(2, text.size() - 3)) : text;
}

MetadataMap::Nodes* MetadataMap::nodes_of(glm::ivec3 block) const {
    const Block* loaded = map_.block(block);
    if (!loaded)
        return nullptr;
    if (const auto found = blocks_.find(block); found != blocks_.end())
        return &found->second;
    if (loaded->sent_metadata.empty())
        return nullptr;
    Nodes& nodes = blocks_[block];
    try {
        nodes = read_nodes(loaded->sent_metadata, [block](wire::Reader& in) {
            const int index = in.u16();
            return block * block_size + place_in_block({index, index >> 4, index >> 8});
        });
    } catch (const wire::FormatError& error) {
        problems_.push_back(
            fmt::format("Ignored the metadata of block ({}, {}, {}): {}", block.x, block.y, block.z, error.what()));
    }
    return &nodes;
}

const NodeMetadata* MetadataMap::find(glm::ivec3 node) const {
    const Nodes* nodes = nodes_of(block_around(node));
    if (!nodes)
        return nullptr;
    const auto found = nodes->find(node);
    return found == nodes->end() ? nullptr : &found->second;
}

std::vector<glm::ivec3> MetadataMap::update(std::string_view deflated) {
    std::vector<glm::ivec3> changed;
    for (auto& [node, metadata] :
         read_nodes(wire::inflate_zlib(deflated, max_block_bytes), [](wire::Reader& in) { return in.vec3_s16(); })) {
        const glm::ivec3 block = block_around(node);
        if (!map_.block(block))
            continue;
        Nodes* nodes = nodes_of(block);
        (nodes ? *nodes : blocks_[block])[node] = std::move(metadata);
        changed.push_back(node);
    }
    return changed;
}

void MetadataMap::erase(glm::ivec3 node) {
    if (Nodes* nodes = nodes_of(block_around(node)))
        nodes->erase(node);
}

void MetadataMap::trim() {
    std::erase_if(blocks_, [this](const auto& entry) { return !map_.block(entry.first); });
}

std::vector<std::string> MetadataMap::take_problems() {
    return std::exchange(problems_, {});
}

} // namespace welkin::world
