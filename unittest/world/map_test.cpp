#include "content/texture_overrides.h"
#include "wire/compression.h"
#include "wire/writer.h"
#include "world/collision/crowd.h"
#include "world/node_boxes.h"
#include "world/orientation.h"
#include "world/sky_probe.h"

#include "support/property.h"
#include "testworld/plot.h"

#include <bit>
#include <random>

namespace welkin::world {
namespace {

using namespace test;

TEST(Blocks, AreReadInWireOrder) {
    wire::Writer out;
    out.u8(0).u16(0xffff).u8(2).u8(2);
    for (int index = 0; index < block_volume; ++index)
        out.u16(index);
    out.bytes(std::string(block_volume, '\x5f')).bytes(std::string(block_volume, '\x07'));
    const std::string bytes = out.take();
    const Node node = read_network_block(wire::deflate_zstd(bytes)).at({1, 2, 3});
    EXPECT_EQ(node, (Node{0x321, 0x5f, 7}));
    EXPECT_EQ(node.day_light(), 15);
    EXPECT_EQ(node.night_light(), 5);
    EXPECT_THROW(read_network_block(wire::deflate_zstd(bytes.substr(0, 9000))), wire::FormatError);
}

TEST(Blocks, AChangeLeavesEarlierSnapshotsAlone) {
    Plot plot;
    const Neighborhood before = plot.map.neighborhood({});
    plot.put({1, 1, 1}, stone);
    EXPECT_EQ(before[13]->at({1, 1, 1}).content, air);
    EXPECT_EQ(plot.map.node({1, 1, 1}).content, stone);
    EXPECT_FALSE(plot.map.set_node({99, 0, 0}, {stone}));
}

TEST(Definitions, ABadNodeCostsOnlyItself) {
    const std::string record = wire::Writer().u8(13).string16("mod:cut_short").take();
    const std::string records = wire::Writer().u16(3).string16(record).take();
    std::vector<std::string> problems;
    const content::NodeTable nodes =
        content::read_node_table(wire::Writer().u8(1).u16(1).string32(records).take(), problems);
    EXPECT_EQ(nodes[3].name, "unknown");
    EXPECT_EQ(nodes[60000].name, "unknown");
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_TRUE(problems[0].starts_with("node mod:cut_short: data is cut short")) << problems[0];
}

TEST(Definitions, AnyRecordIsReadOrReported) {
    check_property([](const std::string& tail) {
        const std::string record = wire::Writer().u8(13).string16("a").bytes(tail).take();
        std::vector<std::string> problems;
        const std::string nodes =
            wire::Writer().u8(1).u16(1).string32(wire::Writer().u16(0).string16(record).take()).take();
        const bool defined = content::read_node_table(nodes, problems).find("a").has_value();
        RC_ASSERT(defined == problems.empty());
        problems.clear();
        const std::string items = wire::Writer().u8(0).u16(1).string16(tail).u16(0).take();
        const std::size_t count = content::read_item_table(items, 53, problems).items.size();
        RC_ASSERT(count + problems.size() == 1U);
    });
}

TEST(Definitions, TextureOverridesChangeTheirTargetsAndNameBadLines) {
    content::NodeTable nodes = test_nodes();
    content::ItemTable items{{{"stone", {}}}, {{"rock", "stone"}}};
    std::vector<std::string> problems;
    content::apply_texture_overrides(
        "rock sides,overlay_top,special2,wield,align_world=4 a.png\nstone under b.png\nstone", nodes, items, problems);
    EXPECT_EQ(nodes[stone].tiles[0].texture, test_nodes()[stone].tiles[0].texture);
    for (const content::TileDefinition& tile :
         {nodes[stone].tiles[2], nodes[stone].overlay_tiles[0], nodes[stone].special_tiles[1]}) {
        EXPECT_EQ(tile.texture, "a.png");
        EXPECT_EQ(tile.scale, 4);
    }
    EXPECT_EQ(items.find("stone")->wield_image.texture, "a.png");
    EXPECT_EQ(problems,
              (std::vector<std::string>{"override.txt, line 2: there is no target \"under\"",
                                        "override.txt, line 3: expected an item, its targets and a texture"}));
}

TEST(Orientation, FacedirTurnsTheBackAndPointsTheTop) {
    const auto turned = [](int param2, Side side) {
        return side_towards(cube_rotation(content::Param2::facedir, param2) * glm::vec3(side_steps[side]));
    };
    const std::array backs{north, east, south, west};
    for (int param2 = 0; param2 < 4; ++param2)
        EXPECT_EQ(turned(param2, north), backs[param2]);
    const std::array tops{up, north, south, east, west, down};
    for (int param2 = 0; param2 < 24; ++param2)
        EXPECT_EQ(turned(param2, up), tops[param2 / 4]);
}

TEST(Orientation, AWallmountedNodeStandsOnItsWall) {
    for (int param2 = 0; param2 < 8; ++param2)
        EXPECT_EQ(side_towards(cube_rotation(content::Param2::wallmounted, param2) * glm::vec3(0, -1, 0)),
                  wall_mount(content::Param2::wallmounted, param2)->side);
}

TEST(NodeBoxes, LeveledOnesRiseWithParam2) {
    const content::NodeDefinition node{.param2 = content::Param2::leveled, .leveled = 8};
    const content::NodeBox boxes{content::NodeBox::Kind::leveled, {content::whole_node}};
    EXPECT_EQ(resolve_boxes(boxes, node, 48, 0)[0].max.y, 0.25F);
    EXPECT_EQ(resolve_boxes(boxes, node, 0, 0)[0].max.y, -0.375F);
}

const Bounds person{{-0.3, 0, -0.3}, {0.3, 1.7, 0.3}};

TEST(Collision, ClimbsASlabButNotACube) {
    Plot plot;
    plot.fill({-5, 0, -5}, {5, 0, 5}, stone);
    plot.put({1, 1, 0}, slab);
    plot.put({-1, 1, 0}, stone);
    const Bounds standing = person.moved({0, 0.5, 0});
    const Slide climbed = slide(plot.map, test_nodes(), standing, {0.5, -0.01, 0}, 0.6);
    EXPECT_EQ(climbed.offset.x, 0.5);
    EXPECT_NEAR(climbed.offset.y, 0.5, 1e-9);
    const Slide stopped = slide(plot.map, test_nodes(), standing, {-0.5, -0.01, 0.1}, 0.6);
    EXPECT_NEAR(stopped.offset.x, -0.2, 1e-9);
    EXPECT_EQ(stopped.offset.z, 0.1);
    EXPECT_EQ(stopped.blocked, glm::bvec3(true, true, false));
}

TEST(Collision, UnloadedSpaceIsSolid) {
    EXPECT_NEAR(slide(Plot().map, test_nodes(), person.moved({0, -14, 0}), {0, -9, 0}, 0).offset.y, -2.5, 1e-9);
}

TEST(Collision, PutsOutWhatIsALittleWayInAndLetsGoWhatIsDeepInside) {
    Plot plot;
    plot.put({0, 0, 0}, stone);
    EXPECT_NEAR(slide(plot.map, test_nodes(), person.moved({0, 0.4, 0}), {0, -0.01, 0}, 0).offset.y, 0.1, 1e-9);
    EXPECT_EQ(slide(plot.map, test_nodes(), person.moved({0, 0.2, 0}), {0, -0.01, 0}, 0).offset.y, -0.01);
}

TEST(Collision, ACrowdStopsABoxWhereItsMembersOneByOneWould) {
    check_property([] {
        const auto any_box = [] {
            const auto tenths = rc::gen::resize(100, rc::gen::inRange(-60, 60));
            return person.moved(glm::dvec3{*tenths, *tenths / 4, *tenths} / 10.0);
        };
        Crowd crowd;
        crowd.reset(Crowd::most_neighbors);
        Obstacles all;
        for (int id = 1; id <= Crowd::most_neighbors; ++id) {
            const Bounds box = any_box();
            crowd.add({box, id});
            all.add_object(box);
        }
        const Bounds box = any_box();
        const glm::dvec3 wanted = any_box().min;
        Obstacles near;
        crowd.add_to(near, Obstacles::reach(box, wanted, 0.6), 0);
        RC_ASSERT(near.slide(box, wanted, 0.6).offset == all.slide(box, wanted, 0.6).offset);
    });
}

TEST(Collision, NeverEndsInsideACube) {
    const content::NodeTable nodes = test_nodes();
    check_property(
        [&](unsigned seed) {
            Plot plot;
            plot.scatter(glm::ivec3(-8), glm::ivec3(8), {stone, air, air}, seed);
            plot.fill({0, 0, 0}, {0, 2, 0}, air);
            Bounds box = person;
            for (int move = 0; move < 20; ++move) {
                const auto hundredths = rc::gen::resize(100, rc::gen::inRange(-150, 150));
                box = box.moved(
                    slide(plot.map, nodes, box, glm::dvec3{*hundredths, *hundredths, *hundredths} / 100.0, 0.6).offset);
                for_each_position(node_around(box.min + 0.01), node_around(box.max - 0.01),
                                  [&](glm::ivec3 position) { RC_ASSERT(plot.map.node(position).content != stone); });
            }
        },
        20);
}

TEST(Daylight, FollowsTheStockTables) {
    EXPECT_FLOAT_EQ(day_night_ratio(0), 0.175F);
    EXPECT_FLOAT_EQ(day_night_ratio(5375 / 24000.0), 0.5F);
    EXPECT_FLOAT_EQ(day_night_ratio(1 - 5000 / 24000.0), 0.3F);
    EXPECT_FLOAT_EQ(day_night_ratio(0.5), 1);
    const std::array<std::uint8_t, 16> stock{0, 6, 15, 30, 50, 73, 98, 120, 139, 155, 168, 181, 196, 213, 234, 255};
    EXPECT_EQ(LightCurve().brightness, stock);
    EXPECT_NEAR(LightCurve().sample(0.5F), 0.508F, 0.001F);
}

TEST(SkyProbe, TellsACaveFromOpenAir) {
    const content::NodeTable nodes = test_nodes();
    Plot plot;
    const SkyProbe probe(plot.map, nodes, LightCurve());
    EXPECT_TRUE(probe.look({8, 8, 8}, {0, 0, 1}, 20, 1).sky_visible);
    plot.fill(glm::ivec3(-16), glm::ivec3(31), stone, 0, 0);
    plot.fill(glm::ivec3(5), glm::ivec3(11), air, 0, 0x77);
    const SkySight indoors = probe.look({8, 8, 8}, {0, 0, 1}, 190, 1);
    EXPECT_FALSE(indoors.sky_visible);
    EXPECT_FLOAT_EQ(indoors.brightness, 120.0F / 255);
}

TEST(Block, KeepsEveryNodeHoweverManyKindsItHas) {
    test::check_property(
        [](unsigned seed) {
            std::mt19937 random(seed);
            for (const unsigned kinds : {1, 2, 16, 17, 256, 257, 4096}) {
                std::vector<Node> nodes(block_volume);
                for (std::size_t index = 0; index < nodes.size(); ++index)
                    nodes[index] = std::bit_cast<Node>(
                        static_cast<std::uint32_t>((index < kinds ? index : random() % kinds) * (seed | 1)));
                Block block(nodes);
                for (const bool changed : {false, true}) {
                    const glm::ivec3 place(random() % 16, random() % 16, random() % 16);
                    if (changed)
                        block.set(place, nodes[index_in_block(place)] = {7, 8, 9});
                    std::vector<Node> copied(block_volume);
                    block.copy_row({}, copied);
                    RC_ASSERT(copied == nodes);
                    RC_ASSERT(block.at(place) == nodes[index_in_block(place)]);
                }
            }
        },
        10);
}

} // namespace
} // namespace welkin::world
