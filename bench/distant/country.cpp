#include "country.h"

#include "testworld/nodes.h"

#include <glm/vec2.hpp>

namespace welkin::test {
namespace {

using world::block_size;

constexpr int sea_level = 1;
constexpr int tree_line = 50;
/// Each square of this side may have one tree.
constexpr int tree_spacing = 8;
constexpr int tree_height = 8;

/// In 0..1.
float chance(glm::ivec2 place, unsigned salt) {
    unsigned bits = place.x * 0x9e3779b1U + place.y * 0x85ebca6bU + salt * 0xc2b2ae35U;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    bits = (bits ^ bits >> 13) * 0x297a2d39U;
    return static_cast<float>(bits >> 8) / (1 << 24);
}

/// In -1..1.
float noise(glm::ivec2 place, int wavelength) {
    const glm::vec2 scaled = glm::vec2(place) / static_cast<float>(wavelength);
    const glm::ivec2 corner(glm::floor(scaled));
    const glm::vec2 share = glm::smoothstep(0.0F, 1.0F, glm::fract(scaled));
    const auto row = [&](int z) {
        return glm::mix(chance(corner + glm::ivec2(0, z), wavelength), chance(corner + glm::ivec2(1, z), wavelength),
                        share.x);
    };
    return 2 * glm::mix(row(0), row(1), share.y) - 1;
}

struct Column {
    int ground = 0;
    int trunk_top = 0; ///< With the two below, 0 for none.
    int crown_bottom = 0;
    int crown_top = 0;
    bool has_plant = false;

    int top() const { return std::max({ground + 1, crown_top, sea_level}); }

    world::Node at(int y) const {
        if (y <= ground)
            return {y == ground && y < tree_line ? dirt : stone};
        if (y <= sea_level)
            return {water, static_cast<std::uint8_t>(std::max(13 + y, 0))};
        if (y <= trunk_top)
            return {dirt};
        const Id id = y >= crown_bottom && y <= crown_top ? leaves : has_plant && y == ground + 1 ? grass : air;
        return {id, static_cast<std::uint8_t>(y <= crown_top ? 13 : 15)};
    }
};

Column column_at(glm::ivec2 place) {
    Column column{.ground = country_height(place), .has_plant = chance(place, 1) < 0.1F};
    const glm::ivec2 square = place & -tree_spacing;
    const glm::ivec2 tree = square + 2 + glm::ivec2(4.0F * glm::vec2(chance(square, 2), chance(square, 3)));
    const int from_tree = std::max(std::abs(place.x - tree.x), std::abs(place.y - tree.y));
    if (from_tree > 2 || chance(square, 4) > 0.3F + noise(tree, 200))
        return column;
    if (const int root = country_height(tree); root > sea_level && root < tree_line) {
        column.trunk_top = from_tree == 0 ? root + tree_height - 2 : 0;
        column.crown_bottom = root + tree_height / 2;
        column.crown_top = root + tree_height - from_tree;
    }
    return column;
}

} // namespace

int country_height(glm::ivec2 place) {
    const float mountains = std::max(noise(place, 310) - 0.3F, 0.0F) * (110 + 40 * noise(place, 45));
    return static_cast<int>(9 + 22 * noise(place, 420) + 12 * noise(place, 110) + 5 * noise(place, 37) +
                            2 * noise(place, 13) + mountains);
}

std::vector<std::pair<glm::ivec3, world::Block>> country_blocks(int block_x, int block_z) {
    std::array<std::array<Column, block_size>, block_size> columns;
    int lowest = std::numeric_limits<int>::max();
    int highest = sea_level;
    for (int z = 0; z < block_size; ++z)
        for (int x = 0; x < block_size; ++x) {
            const Column& column = columns[z][x] =
                column_at(glm::ivec2(block_x, block_z) * block_size + glm::ivec2(x, z));
            lowest = std::min(lowest, column.ground);
            highest = std::max(highest, column.top());
        }

    std::vector<std::pair<glm::ivec3, world::Block>> blocks;
    world::BlockNodes nodes;
    for (int block_y = (lowest - 4) >> 4; block_y <= (highest + 1) >> 4; ++block_y) {
        world::for_each_position({}, glm::ivec3(block_size - 1), [&](glm::ivec3 place) {
            nodes[world::index_in_block(place)] = columns[place.z][place.x].at(block_y * block_size + place.y);
        });
        blocks.emplace_back(glm::ivec3(block_x, block_y, block_z), world::Block(nodes));
    }
    return blocks;
}

} // namespace welkin::test
