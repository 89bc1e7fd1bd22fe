#include "world/saved/saved_block.h"

#include "wire/compression.h"

#include <fmt/core.h>

namespace welkin::world {
namespace {

using wire::Reader;
using IdsInBlock = std::unordered_map<content::ContentId, content::ContentId>;

constexpr int oldest_format = 25;
constexpr int first_format_with_light_flags = 27;
constexpr int zstd_format = 29;
constexpr std::size_t timestamp_bytes = 4;

/// False if the block isn't generated.
bool read_flags(Reader& in, int format) {
    constexpr std::uint8_t not_generated = 0x08;
    const std::uint8_t flags = in.u8();
    in.skip(format >= first_format_with_light_flags ? 2 : 0);
    return (flags & not_generated) == 0;
}

IdsInBlock read_names(Reader& in, NodeNames& names) {
    if (in.u8() != 0)
        throw wire::FormatError("its list of node names is of an unknown version");
    IdsInBlock ids;
    for (int count = in.u16(); count > 0; --count) {
        const content::ContentId own_id = in.u16();
        ids[own_id] = names.resolve(in.string16());
    }
    return ids;
}

void skip_objects(Reader& in) {
    in.skip(1); // Version.
    for (int count = in.u16(); count > 0; --count) {
        in.skip(1 + 3 * 4); // Type, position.
        in.string16();
    }
}

Block with_game_ids(BlockNodes nodes, const IdsInBlock& ids) {
    auto entry = ids.end();
    for (Node& node : nodes) {
        // Nodes come in long runs.
        if (entry == ids.end() || entry->first != node.content)
            entry = ids.find(node.content);
        if (entry == ids.end())
            throw wire::FormatError(fmt::format("it has no name for its node {}", node.content));
        node.content = entry->second;
    }
    return Block(nodes);
}

/// All of it is one zstd frame, and the names come first.
std::optional<Block> read_new_block(std::string_view compressed, NodeNames& names) {
    const std::string bytes = wire::inflate_zstd(compressed, max_block_bytes);
    Reader in(bytes);
    if (!read_flags(in, zstd_format))
        return std::nullopt;
    in.skip(timestamp_bytes);
    const IdsInBlock ids = read_names(in, names);
    check_node_widths(in);
    return with_game_ids(read_block_nodes(in), ids);
}

/// The nodes and their metadata are a zlib stream each, and the names come after them.
std::optional<Block> read_old_block(Reader in, int format, NodeNames& names) {
    if (!read_flags(in, format))
        return std::nullopt;
    check_node_widths(in);
    const std::string node_bytes = wire::read_zlib(in, 4 * block_volume);
    wire::read_zlib(in, max_block_bytes);
    skip_objects(in);
    in.skip(timestamp_bytes);
    Reader nodes(node_bytes);
    return with_game_ids(read_block_nodes(nodes), read_names(in, names));
}

} // namespace

std::optional<Block> read_saved_block(std::string_view bytes, NodeNames& names) {
    Reader in(bytes);
    const int format = in.u8();
    if (format < oldest_format || format > zstd_format)
        throw wire::FormatError(
            fmt::format("it is in block format {}; Welkin reads {} to {}", format, oldest_format, zstd_format));
    return format == zstd_format ? read_new_block(in.rest(), names) : read_old_block(in, format, names);
}

} // namespace welkin::world
