#include "game/terrain.h"
#include "media/library.h"
#include "support/property.h"
#include "world/light/full_pass.h"

#include <random>
#include <thread>

namespace welkin::world {
namespace {

using content::air_id;
enum : content::ContentId { stone, water, torch, lava, glowstone, veil, glass, ember, kind_count };

content::NodeTable test_nodes() {
    content::NodeTable nodes;
    const auto define = [&](content::ContentId id, bool clear, bool passes_sun, std::uint8_t emission) {
        nodes.define(id, {.name = std::to_string(id),
                          .stores_light = clear,
                          .passes_light = clear,
                          .passes_sunlight = passes_sun,
                          .light_source = emission});
    };
    define(stone, false, false, 0);
    define(water, true, false, 0);
    define(torch, true, true, 12);
    define(lava, true, false, 14);
    define(glowstone, false, false, 9);
    define(veil, false, true, 0);
    define(glass, true, true, 0);
    define(ember, true, true, 1);
    return nodes;
}

const content::NodeTable nodes = test_nodes();
const LightTable table(nodes);

/// The rules, one node at a time.
void light_plainly(NodeGrid& grid) {
    const Area all{{0, 0, 0}, grid.size() - 1};
    for (const int shift : {0, 4}) {
        std::vector<std::pair<glm::ivec3, int>> pending;
        for_each_position(all.first, {all.last.x, 0, all.last.z}, [&](glm::ivec3 position) {
            bool sun = shift == 0;
            for (position.y = all.last.y; position.y >= 0; --position.y) {
                const content::NodeDefinition& kind = nodes[grid[position].content];
                sun = sun && kind.passes_sunlight;
                const int own = sun && kind.stores_light ? sunlight : kind.light_source;
                if (kind.stores_light)
                    grid[position].param1 = (grid[position].param1 & 0xf0 >> shift) | own << shift;
                pending.emplace_back(position, own);
            }
        });
        for (std::size_t next = 0; next < pending.size(); ++next)
            for (const glm::ivec3 step : side_steps) {
                const glm::ivec3 position = pending[next].first + step;
                const int level = pending[next].second - 1;
                if (level > 0 && all.contains(position) && nodes[grid[position].content].stores_light &&
                    (grid[position].param1 >> shift & 0x0f) < level) {
                    grid[position].param1 = (grid[position].param1 & 0xf0 >> shift) | level << shift;
                    pending.emplace_back(position, level);
                }
            }
    }
}

Node random_node(std::mt19937& random, unsigned percent_air) {
    const auto junk = static_cast<std::uint8_t>(random());
    if (random() % 100 < percent_air)
        return {air_id, junk};
    return {static_cast<content::ContentId>(random() % 8 ? random() % 2 : random() % kind_count), junk};
}

NodeGrid random_grid(std::mt19937& random, glm::ivec3 size) {
    NodeGrid grid(size, {});
    const unsigned percent_air = random() % 100;
    for_each_position({}, size - 1, [&](glm::ivec3 position) { grid[position] = random_node(random, percent_air); });
    return grid;
}

Block block_of(const NodeGrid& grid, glm::ivec3 block) {
    BlockNodes inside;
    for_each_position({}, glm::ivec3(block_size - 1),
                      [&](glm::ivec3 place) { inside[index_in_block(place)] = grid[block * block_size + place]; });
    return Block(inside);
}

Map lit_map(NodeGrid& grid, glm::ivec3 first_block = {}) {
    light_all(grid, table);
    Map map;
    for_each_position({}, grid.size() / block_size - 1,
                      [&](glm::ivec3 block) { map.set_block(first_block + block, block_of(grid, block)); });
    return map;
}

void fill(NodeGrid& grid, glm::ivec3 first, glm::ivec3 last, content::ContentId content) {
    for_each_position(first, last, [&](glm::ivec3 position) { grid[position] = {content}; });
}

TEST(FullPass, DaylightFallsUndimmedAndLosesALevelANodeUnderCover) {
    NodeGrid grid({20, 40, 1}, {air_id});
    fill(grid, {1, 39, 0}, {19, 39, 0}, stone);
    light_all(grid, table);
    for (int x = 0; x < 20; ++x)
        EXPECT_EQ((grid[{x, 0, 0}].param1), std::max(sunlight - x, 0)) << x;
}

TEST(FullPass, WaterDimsDaylightAndGlassDoesNot) {
    for (const content::ContentId content : {water, glass}) {
        NodeGrid grid({3, 10, 3}, {content});
        fill(grid, {0, 9, 0}, {2, 9, 2}, air_id);
        light_all(grid, table);
        EXPECT_EQ((grid[{1, 4, 1}].day_light()), content == water ? 10 : 15);
    }
}

TEST(FullPass, LampsFadeWithDistanceInBothBanksAndOpaqueNodesKeepTheirParam1) {
    NodeGrid grid({12, 2, 12}, {air_id});
    fill(grid, {0, 1, 0}, {11, 1, 11}, stone);
    grid[{0, 0, 0}] = {glowstone, 0x42};
    light_all(grid, table);
    EXPECT_EQ((grid[{0, 0, 0}].param1), 0x42);
    EXPECT_EQ((grid[{1, 0, 0}].param1), 0x88);
    EXPECT_EQ((grid[{3, 0, 4}].param1), 0x22);
    EXPECT_EQ((grid[{5, 0, 4}].param1), 0);
}

TEST(FullPass, MatchesAPlainPass) {
    test::check_property([] {
        std::mt19937 random(*rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>()));
        // Widths on both sides of a word's.
        constexpr std::array widths{1, 7, 8, 21, 63, 64, 65, 130};
        NodeGrid fast = random_grid(
            random, {widths[random() % widths.size()], 1 + random() % 7, 1 + random() % (random() % 3 ? 5 : 40)});
        NodeGrid plain = fast;
        light_all(fast, table);
        light_plainly(plain);
        RC_ASSERT(fast == plain);
    });
}

TEST(Relighter, MatchesAFullPassAndReportsEveryChange) {
    test::check_property(
        [] {
            std::mt19937 random(*rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>()));
            NodeGrid grid = random_grid(random, random() % 2 ? glm::ivec3(32, 32, 16) : glm::ivec3(16, 32, 32));
            fill(grid, {0, 31, 0}, grid.size() - 1, air_id);
            const glm::ivec3 first_block(-1, -1, 0);
            const glm::ivec3 origin = first_block * block_size;
            Map map = lit_map(grid, first_block);
            const NodeGrid before = grid;
            Relighter relighter(nodes);
            PositionMap<Area> reported;
            // Close together, so that they undo and build on each other.
            const glm::ivec3 corner(13, random() % 2 ? 13 : 27, 12);
            for (int count = 1 + random() % 60; count > 0; --count) {
                const glm::ivec3 position = corner + glm::ivec3(random() % 3, random() % 5, random() % 4);
                grid[position] =
                    random() % 2 ? random_node(random, 60) : Node{content::ContentId(random() % kind_count)};
                for (const Area& area : relighter.set_node(map, origin + position, grid[position])) {
                    reported[block_around(area.first)].include(area.first);
                    reported[block_around(area.first)].include(area.last);
                }
            }
            light_all(grid, table);
            int wrong = 0;
            for_each_position({}, grid.size() - 1, [&](glm::ivec3 place) {
                const glm::ivec3 position = origin + place;
                wrong += map.node(position) != grid[place] ||
                         (grid[place] != before[place] && !reported[block_around(position)].contains(position));
            });
            RC_ASSERT(wrong == 0);
        },
        60);
}

TEST(Relighter, KeepsLightThatComesFromBlocksNotLoaded) {
    NodeGrid grid({32, 16, 16}, {stone});
    fill(grid, {0, 8, 8}, {31, 8, 8}, air_id);
    grid[{17, 8, 8}] = {torch};
    Map map = lit_map(grid);
    map.erase_block({1, 0, 0});
    Relighter relighter(nodes);
    relighter.set_node(map, {13, 8, 8}, {stone});
    EXPECT_EQ(map.node({14, 8, 8}).night_light(), 9);
    EXPECT_EQ(map.node({12, 8, 8}).night_light(), 0);
    relighter.set_node(map, {13, 8, 8}, {air_id});
    EXPECT_EQ(map.node({12, 8, 8}).night_light(), 7);
    EXPECT_TRUE(relighter.set_node(map, {17, 8, 8}, {stone}).empty());
    EXPECT_EQ(map.block_count(), 1U);
}

TEST(Relighter, DiggingUpToABlockNotLoadedLetsInNoSunUnderground) {
    Map map;
    map.set_block({}, Block(Node{stone}));
    Relighter(nodes).set_node(map, {8, 15, 8}, {air_id, 0xff});
    EXPECT_EQ(map.node({8, 15, 8}).param1, 0);
}

TEST(Relighter, LeavesAloneTheBlocksThatAMesherHolds) {
    Map map;
    map.set_block({}, Block(Node{air_id}));
    const Neighborhood held = map.neighborhood({});
    Relighter(nodes).set_node(map, {8, 8, 8}, {torch});
    EXPECT_EQ(map.node({8, 9, 8}).night_light(), 11);
    EXPECT_EQ(held[13]->at({8, 9, 8}).night_light(), 0);
}

TEST(TerrainLight, MeshesAgainOnlyTheBlocksThatTheLightReaches) {
    std::vector<std::string> problems;
    platform::Workers workers;
    game::Terrain terrain(std::make_shared<mesh::Appearance>(std::make_shared<content::NodeTable>(nodes),
                                                             media::Library(), nullptr, mesh::Options{}, problems),
                          workers);
    const auto meshes_after = [&](glm::ivec3 position, content::ContentId content) {
        terrain.set_node(position, {content});
        std::size_t count = 0;
        do {
            std::this_thread::yield();
            terrain.update({}, 200);
            count += terrain.take_updates().size();
        } while (!terrain.settled());
        return count;
    };
    NodeGrid grid({48, 16, 32}, {stone});
    fill(grid, {0, 8, 8}, {47, 8, 8}, air_id);
    for_each_position({}, {2, 0, 1}, [&](glm::ivec3 block) { terrain.set_block(block, block_of(grid, block)); });
    EXPECT_EQ(meshes_after({0, 0, 0}, stone), 6U);
    EXPECT_EQ(meshes_after({8, 8, 8}, torch), 2U);
    EXPECT_EQ(terrain.map().node({17, 8, 8}).night_light(), 3);
    EXPECT_EQ(meshes_after({9, 8, 8}, glass), 1U);
    EXPECT_EQ(meshes_after({9, 8, 8}, glass), 0U);
    EXPECT_EQ(meshes_after({8, 8, 8}, air_id), 2U);
    EXPECT_EQ(terrain.map().node({17, 8, 8}).night_light(), 0);
}

} // namespace
} // namespace welkin::world
