#include "world/saved/schematic.h"

#include "wire/compression.h"

#include <fmt/core.h>

namespace welkin::world {
namespace {

constexpr std::string_view signature = "MTSM";

struct Header {
    int version;
    glm::ivec3 size;

    std::int64_t node_count() const { return std::int64_t{size.x} * size.y * size.z; }
    /// Version 4 gave the top bit another use, and halves the chances of older files.
    bool is_never(std::uint8_t chance) const { return (version >= 4 ? chance & 0x7f : chance >> 1) == 0; }
};

Header read_header(wire::Reader& in) {
    if (in.remaining() < signature.size() || in.bytes(signature.size()) != signature)
        throw wire::FormatError("it isn't a Luanti schematic");
    const Header header{in.u16(), in.vec3_s16()};
    if (header.version < 1 || header.version > 4)
        throw wire::FormatError(fmt::format("it is of schematic version {}; Welkin reads 1 to 4", header.version));
    if (glm::clamp(header.size, 1, max_schematic_side) != header.size || header.node_count() > max_schematic_nodes)
        throw wire::FormatError(fmt::format("its size is {} x {} x {}; the limits are 1 to {} a side and {} nodes",
                                            header.size.x, header.size.y, header.size.z, max_schematic_side,
                                            max_schematic_nodes));
    return header;
}

} // namespace

void check_schematic_header(std::string_view bytes) {
    wire::Reader in(bytes);
    read_header(in);
}

NodeGrid read_schematic(std::string_view bytes, NodeNames& names) {
    wire::Reader in(bytes);
    const Header header = read_header(in);
    std::vector<int> layers; // Those above a layer that is left out move down.
    for (int y = 0; y < header.size.y; ++y)
        if (header.version < 3 || !header.is_never(in.u8()))
            layers.push_back(y);

    std::vector<content::ContentId> ids(in.u16());
    for (content::ContentId& id : ids) {
        id = names.resolve(in.string16());
        id = id == content::ignore_id ? content::air_id : id;
    }

    const std::size_t count = header.node_count();
    const std::string data = wire::inflate_zlib(in.rest(), 4 * count);
    if (data.size() != 4 * count)
        throw wire::FormatError("it holds fewer nodes than its size says");
    const auto* contents = reinterpret_cast<const std::uint8_t*>(data.data());
    const std::uint8_t* chances = contents + 2 * count;
    const std::uint8_t* params2 = chances + count;

    NodeGrid grid({header.size.x, layers.size(), header.size.z}, {content::air_id});
    for_each_position({}, grid.size() - 1, [&](glm::ivec3 position) {
        const std::size_t index = (position.z * header.size.y + layers[position.y]) * header.size.x + position.x;
        const std::size_t name = contents[2 * index] << 8 | contents[2 * index + 1];
        if (name >= ids.size())
            throw wire::FormatError(fmt::format("it uses node {}, but names only {}", name, ids.size()));
        // In version 1, a chance of zero means always.
        if (!header.is_never(chances[index]) || (header.version == 1 && chances[index] == 0))
            grid[position] = {ids[name], 0, params2[index]};
    });
    return grid;
}

} // namespace welkin::world
