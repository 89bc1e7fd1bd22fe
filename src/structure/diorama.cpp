#include "structure/diorama.h"

#include "world/light/full_pass.h"

#include <fmt/core.h>

#include <algorithm>

namespace welkin::structure {
namespace {

using world::Area;
using world::block_size;
using world::BlockNodes;
using world::for_each_position;

constexpr world::Node lit_air{content::air_id, world::sunlight};

/// `copy(block, part, nodes)` fills in the places `part` of a block: those in the area.
template <typename Copy>
Diorama assemble(const Area& area, std::string_view activity, const Report& report, const Copy& copy) {
    Diorama diorama;
    const Area blocks = area.grown(1).blocks();
    const auto count = static_cast<float>(blocks.size().x * blocks.size().y * blocks.size().z);
    for_each_position(blocks.first, blocks.last, [&](glm::ivec3 position) {
        report({activity, static_cast<float>(diorama.blocks.size()) / count});
        const glm::ivec3 origin = position * block_size;
        const Area part{glm::max(area.first - origin, 0), glm::min(area.last - origin, block_size - 1)};
        BlockNodes nodes;
        nodes.fill(lit_air);
        if (!part.empty())
            copy(position, part, nodes);
        const auto is_something = [](world::Node node) { return node.content != content::air_id; };
        // Most blocks lie within what is already known, and need no search.
        if (!diorama.bounds.contains(origin + part.first) || !diorama.bounds.contains(origin + part.last))
            for_each_position(part.first, part.last, [&](glm::ivec3 place) {
                if (is_something(nodes[world::index_in_block(place)]))
                    diorama.bounds.include(origin + place);
            });
        diorama.blocks.emplace_back(position, world::Block(nodes));
    });
    return diorama;
}

/// Visits each row of `part`, with its first place.
template <typename Visit>
void for_each_row(const Area& part, BlockNodes& nodes, const Visit& visit) {
    for_each_position(part.first, {part.first.x, part.last.y, part.last.z}, [&](glm::ivec3 place) {
        visit(place, std::span(&nodes[world::index_in_block(place)], part.size().x));
    });
}

} // namespace

Diorama stage_schematic(const world::NodeGrid& schematic, const world::LightTable& table, const Report& report) {
    report({"Lighting"});
    // One layer of air lets daylight in from the sides, and lamplight out. None comes from below.
    const Area area{{-1, 0, -1}, schematic.size()};
    world::NodeGrid grid(area.size(), lit_air);
    for_each_position({}, schematic.size() - 1,
                      [&](glm::ivec3 position) { grid[position - area.first] = schematic[position]; });
    world::light_all(grid, table);
    return assemble(area, "Placing nodes", report, [&](glm::ivec3 block, const Area& part, BlockNodes& nodes) {
        for_each_row(part, nodes, [&](glm::ivec3 place, std::span<world::Node> row) {
            std::copy_n(&grid[block * block_size + place - area.first], row.size(), row.begin());
        });
    });
}

Diorama cut_out(world::SavedMap& map, const Area& area, world::NodeNames& names, std::vector<std::string>& problems,
                const Report& report) {
    return assemble(area, "Reading the map", report, [&](glm::ivec3 position, const Area& part, BlockNodes& nodes) {
        try {
            if (const std::optional<world::Block> block = map.block(position, names))
                for_each_row(part, nodes, [&](glm::ivec3 place, std::span<world::Node> row) {
                    block->copy_row(place, row);
                    std::ranges::replace(row, content::ignore_id, lit_air, &world::Node::content);
                });
        } catch (const wire::FormatError& error) {
            const glm::ivec3 at = position * block_size;
            problems.push_back(fmt::format("the block at {},{},{} can't be read: {}", at.x, at.y, at.z, error.what()));
        }
    });
}

} // namespace welkin::structure
