#include "render/terrain/range_allocator.h"
#include "studio.h"

#include "support/property.h"

namespace welkin::game {
namespace {

using namespace test;

Plot floor_of(Id id, std::uint8_t param2 = 0) {
    Plot plot;
    plot.fill({-16, 0, -16}, {31, 0, 31}, id, param2);
    return plot;
}

TEST(Scenery, NightFallsWithoutMeshingAgain) {
    Studio studio;
    studio.show(floor_of(stone));
    EXPECT_TRUE(is_color(studio.look_down({8, 4, 8}), 200.0F * noon_light));
    const std::size_t meshed = studio.scenery.terrain().blocks_meshed();

    studio.viewpoint.time_of_day = 0;
    // A ratio of 0.175 gives 0.135, 0.135 and 0.2495, and the dark adds 0.0195 of blue.
    EXPECT_TRUE(is_color(studio.look_down({8, 4, 8}), 200.0F * glm::vec3(0.135F, 0.135F, 0.269F)));
    EXPECT_EQ(studio.scenery.terrain().blocks_meshed(), meshed);
    EXPECT_EQ(studio.renderer.counters().uploaded_quads, 0U);
}

TEST(Scenery, ChangedSettingsGiveThePictureOfAFreshStart) {
    Plot plot = floor_of(stone);
    plot.scatter({0, 1, 0}, {15, 4, 15}, {leaves, stair, water, air}, 7);
    const Options changed{.mesh = {.smooth_lighting = false,
                                   .lighting_style = mesh::LightingStyle::warm,
                                   .leaves_style = mesh::LeavesStyle::opaque,
                                   .mip_map = true},
                          .clouds = {.enabled = false}};
    Studio fresh(changed.mesh);
    Studio studio;
    for (Studio* each : {&fresh, &studio}) {
        each->show(plot);
        each->look_down({8, 12, 8});
    }
    EXPECT_GT(differing_pixels(studio.picture(), fresh.picture(), 0), 1000);
    do
        studio.scenery.follow(changed);
    while (studio.scenery.restyling());
    EXPECT_EQ(studio.picture(), fresh.picture());
}

TEST(Scenery, TheWarmStyleAddsTintedLampLightToTheSky) {
    Studio studio({.lighting_style = mesh::LightingStyle::warm});
    Plot plot = floor_of(stone);
    plot.fill({-16, 1, -16}, {31, 2, 31}, air, 0, 0x6c);
    studio.show(plot);
    const auto curve = [](float level) { return level / 15 / (4 - 3 * level / 15); };
    const glm::vec3 light = curve(12) * world::daylight_color(1) + 1.4F * curve(6) * glm::vec3(255, 216, 140) / 255.0F;
    EXPECT_TRUE(is_color(studio.look_down({8, 4, 8}), 200.0F * light));
}

TEST(Scenery, FogIsLinearInDistanceAndEndsInTheHorizonsColor) {
    Studio studio;
    Plot plot;
    plot.fill({-16, -16, 31}, {31, 31, 31}, stone);
    studio.show(plot);
    studio.viewpoint.view.range = 40;
    const glm::vec3 wall = 200 * std::sqrt(0.7F) * glm::vec3(0.96F, 0.96F, 1.058F);
    const glm::vec3 horizon(0x90, 0xd3, 0xf6);
    EXPECT_TRUE(is_color(studio.look({8, 8, 15}), wall));
    // Half way, thin fog is the horizon's colour times its own hue.
    EXPECT_TRUE(is_color(studio.look({8, 8, 2.5}), (wall + horizon * horizon / horizon.b) / 2.0F));
    EXPECT_TRUE(is_color(studio.look({8, 8, -9.4}), horizon, 2.5F));
    studio.viewpoint.view.fog = false;
    EXPECT_TRUE(is_color(studio.look({8, 8, 2.5}), wall));
}

TEST(Scenery, ThePictureIsTheSameAtTheEdgeOfTheWorld) {
    Plot plot;
    plot.scatter({-8, -8, 4}, {24, 6, 28}, {dirt, leaves, grass, stair, water, air, air}, 7);
    const auto picture_at = [&](glm::ivec3 block) {
        Studio studio;
        studio.show(plot, block);
        studio.look(glm::dvec3(block * 16) + glm::dvec3(8.123, 9.456, -1.789), 0.2F, 0.5F);
        return studio.picture();
    };
    const media::Image home = picture_at({});
    EXPECT_EQ(picture_at({1875, -1875, 1875}), home);
    EXPECT_EQ(picture_at({256, -256, -256}), home); // Where vertex positions wrap.
}

TEST(Scenery, MergingFacesChangesNoPicture) {
    check_property(
        [](unsigned seed) {
            Plot plot;
            plot.scatter({-8, -8, 4}, {24, 6, 28}, {dirt, mural, painted, leaves, glass, water, air, air}, seed);
            Studio studio;
            studio.show(plot);
            studio.look({8.1, 12.2, -1.3}, 0.2F, 0.5F);
            const media::Image merged = studio.picture();

            render::Frame frame = studio.scenery.advance(0, studio.viewpoint);
            mesh::Mesher single_faces(appearance_of(test_nodes()), false);
            for (const glm::ivec3& block : plot.map.block_positions())
                frame.terrain.updates.push_back({block, single_faces.build(block, plot.map.neighborhood(block))});
            studio.renderer.draw(frame);
            // A pixel on the very edge of a texel may fall either way.
            RC_ASSERT(differing_pixels(merged, studio.canvas.read(), 1) < 60);
        },
        4);
}

TEST(Scenery, BlocksGiveTheSamePictureInAnyOrderOfArrival) {
    Plot plot;
    plot.fill(glm::ivec3(0), {31, 17, 31}, dirt);
    plot.fill(glm::ivec3(13), glm::ivec3(18), air, 0, 0x8c);
    std::vector<glm::ivec3> blocks;
    world::for_each_position(glm::ivec3(0), glm::ivec3(1), [&](glm::ivec3 block) { blocks.push_back(block); });
    Studio at_once;
    for (const glm::ivec3& block : blocks)
        at_once.scenery.terrain().set_block(block, *plot.map.block(block));
    at_once.look({15.3, 20, 13}, 0.1F, 1);

    check_property(
        [&] {
            Studio studio;
            studio.viewpoint = at_once.viewpoint;
            for (std::vector<glm::ivec3> left = blocks; !left.empty();) {
                const auto next = left.begin() + *rc::gen::resize(100, rc::gen::inRange<int>(0, left.size()));
                studio.scenery.terrain().set_block(*next, *plot.map.block(*next));
                left.erase(next);
                studio.picture();
            }
            studio.picture(100); // For the sky to settle.
            RC_ASSERT(differing_pixels(studio.picture(), at_once.picture(100), 0) == 0);
        },
        4);
}

TEST(Scenery, GlassAndWaterAreInOrderAcrossBlocksFromBothSides) {
    Studio studio;
    Plot plot;
    plot.put({15, 8, 8}, red_glass);
    plot.put({16, 8, 8}, water);
    plot.put({17, 8, 8}, blue_glass);
    studio.show(plot);
    studio.viewpoint.view.fog = false;
    // Each face that points at the eye: near glass, the water's outside, then far glass.
    const auto over = [](glm::vec3 behind, glm::vec3 color) {
        return glm::mix(behind, color * std::sqrt(0.45F) * glm::vec3(0.96F, 0.96F, 1.058F), 128.0F / 255);
    };
    const glm::vec3 red(255, 0, 0), green(0, 255, 0), blue(0, 0, 255);
    for (const double distance : {5.0, 60.0}) {
        const glm::vec3 sky = studio.look({16 - distance, 8, 12}, -quarter_turn);
        EXPECT_TRUE(
            is_color(studio.look({16 - distance, 8, 8}, -quarter_turn), over(over(over(sky, blue), green), red), 2));
        EXPECT_TRUE(
            is_color(studio.look({16 + distance, 8, 8}, quarter_turn), over(over(over(sky, red), green), blue), 2));
    }
}

TEST(Scenery, ASubmergedViewIsSteady) {
    Studio studio({.liquid_surface = mesh::LiquidSurface::lowered});
    Plot plot = floor_of(stone);
    plot.fill({0, 1, 0}, {15, 3, 15}, water_flow, 7);
    plot.put({7, 1, 9}, leaves);
    plot.put({8, 1, 9}, glass);
    plot.put({9, 1, 9}, slab, upside_down);
    plot.put({10, 1, 9}, raft, upside_down);
    studio.show(plot);
    studio.look({8.3, 2.6, 6.2}, -0.1F, 0.4F);
    media::Image last = studio.picture();
    for (int frame = 0; frame < 10; ++frame) {
        studio.viewpoint.eye += 0.001;
        const media::Image next = studio.picture();
        EXPECT_LT(differing_pixels(std::exchange(last, next), next, 8), 60);
    }
}

TEST(Scenery, AThinWavingLiquidNeverSinksIntoTheSlabUnderIt) {
    Studio studio({.waving_liquids = true});
    Plot plot = floor_of(slab, upside_down);
    plot.fill({4, 1, 4}, {12, 1, 12}, water_flow, 0);
    studio.show(plot);
    studio.look_down({8, 3, 8});
    for (int moment = 0; moment < 12; ++moment)
        for (const media::Pixel& pixel : studio.picture(0.7).pixels)
            ASSERT_GT(pixel.g, pixel.r + 60);
}

TEST(Scenery, AnimatedTilesAdvanceWithoutMeshing) {
    Studio studio({.mip_map = true});
    studio.show(floor_of(blinker));
    EXPECT_TRUE(is_color(studio.look_down({8, 30, 8}), {245, 0, 0}));
    const std::size_t meshed = studio.scenery.terrain().blocks_meshed();
    EXPECT_TRUE(is_color(center_of(studio.picture(1.5)), {0, 245, 0}));
    EXPECT_TRUE(is_color(center_of(studio.picture(1)), {0, 0, 255}));
    EXPECT_TRUE(is_color(center_of(studio.picture(1)), {245, 0, 0}));
    EXPECT_EQ(studio.scenery.terrain().blocks_meshed(), meshed);
}

TEST(Scenery, APaletteColorsTheBaseAndNotItsOverlay) {
    Studio studio;
    studio.show(floor_of(painted, 200));
    EXPECT_TRUE(is_color(studio.look_down({8.25, 3, 8}), {0, 192, 0}));
    EXPECT_TRUE(is_color(studio.look_down({7.75, 3, 8}), {245, 0, 0}));
}

TEST(Scenery, AWorldAlignedTileSpansItsNodes) {
    Studio studio;
    studio.show(floor_of(mural));
    EXPECT_TRUE(is_color(studio.look_down({-2, 3, 1}), {245, 0, 0}));
    EXPECT_TRUE(is_color(studio.look_down({17, 3, 3}), {0, 245, 0}));
    EXPECT_TRUE(is_color(studio.look_down({4, 3, -4}), {0, 0, 255}));
}

TEST(Scenery, MoreTexturesThanOneArrayHoldsStillDraw) {
    content::NodeTable nodes = test_nodes();
    content::NodeDefinition node = nodes[stone];
    Plot plot;
    for (int number = 0; number < 20; ++number) {
        node.tiles.fill({.texture = "[fill:16x16:#" + std::to_string(10 + number) + "0000"});
        nodes.define(200 + number, node);
        plot.put({number, 0, 0}, 200 + number);
    }
    Studio studio({.max_texture_layers = 8}, nodes);
    studio.show(plot);
    for (const int number : {0, 9, 19})
        EXPECT_NEAR(studio.look_down({number, 3, 0}).r, 0.96 * std::stoi(std::to_string(10 + number), nullptr, 16), 1);
}

TEST(Scenery, WaterTintsTheViewAndRockBlocksIt) {
    Studio studio;
    Plot plot = floor_of(stone);
    plot.fill({0, 1, 0}, {15, 4, 15}, water);
    plot.put({4, 1, 4}, grass);
    studio.show(plot);
    const glm::vec3 tinted = glm::mix(200.0F * noon_light, glm::vec3(0, 0, 255), 0.2F);
    EXPECT_TRUE(is_color(studio.look_down({8, 2, 8}), tinted));
    EXPECT_TRUE(is_color(studio.look_down({4.4, 1, 4}), tinted));
    EXPECT_TRUE(is_color(studio.look({8, 0, 8}), {0, 0, 0}));
}

TEST(Scenery, TheSkyIsSteadyFromTheFootOfAShaft) {
    Studio studio;
    Plot plot;
    plot.fill(glm::ivec3(-16), glm::ivec3(31), stone, 0, 0);
    plot.fill({7, -9, 7}, {9, 31, 9}, air);
    studio.show(plot);
    studio.show(Plot(), {0, 3, 0});
    studio.viewpoint.time_of_day = 0.35; // With the sun out of sight.
    studio.look({8, -8, 8}, 0, -1.55F);
    studio.picture(100);
    for (int frame = 0; frame < 40; ++frame) {
        studio.viewpoint.yaw += 0.1F;
        studio.viewpoint.eye.x += 0.02;
        ASSERT_TRUE(is_color(center_of(studio.picture(0.05)), {0x61, 0xb5, 0xf5})) << "in frame " << frame;
    }
}

TEST(Scenery, FiltersSmoothTheDistanceAndKeepTexelsCrispUpClose) {
    const auto picture = [](const mesh::Options& options, double height) {
        Studio studio(options);
        studio.show(floor_of(dirt));
        studio.viewpoint.view.fog = false;
        studio.look_down({8.1, height, 8.1});
        return studio.picture();
    };
    const mesh::Options filtered{.mip_map = true, .trilinear = true};
    EXPECT_LT(differing_pixels(picture({}, 1), picture(filtered, 1), 4), 400);
    // A quarter of the texture is #402010 and the rest #805030.
    EXPECT_TRUE(is_color(center_of(picture(filtered, 150)), glm::vec3(112, 68, 40) * noon_light, 2));
}

TEST(Scenery, FarBlocksAreDroppedPastTheLimit) {
    Studio studio;
    studio.show(floor_of(stone));
    studio.show(floor_of(stone), {20, 0, 0});
    EXPECT_TRUE(is_color(studio.look_down({328, 4, 8}), 200.0F * noon_light));
    EXPECT_TRUE(studio.scenery.terrain().trim(54, {}, 50).empty());
    EXPECT_EQ(studio.scenery.terrain().trim(10, {}, 50).size(), 27U);
    studio.picture();
    EXPECT_EQ(studio.renderer.counters().quads, 0U);
}

TEST(RangeAllocator, NeverOverlapsAndJoinsWhatIsGivenBack) {
    check_property([](const std::vector<std::uint8_t>& lengths) {
        constexpr std::uint32_t size = 2000;
        render::RangeAllocator space;
        space.give(0, size);
        std::map<std::uint32_t, std::uint32_t> taken;
        for (const std::uint8_t length : lengths) {
            if (const std::optional<std::uint32_t> start = space.take(length + 1))
                RC_ASSERT(taken.emplace(*start, length + 1).second);
            std::uint32_t end = 0;
            for (const auto& [start, count] : taken)
                RC_ASSERT(start >= std::exchange(end, start + count));
            if (length % 3 == 0) {
                const auto gone = taken.extract(std::next(taken.begin(), length % taken.size()));
                space.give(gone.key(), gone.mapped());
            }
        }
        for (const auto& [start, count] : taken)
            space.give(start, count);
        RC_ASSERT(space.take(size).has_value());
    });
}

} // namespace
} // namespace welkin::game
