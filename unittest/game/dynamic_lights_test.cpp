#include "studio.h"
#include "wire/writer.h"

#include "support/property.h"

#include <glm/geometric.hpp>

namespace welkin::test {
namespace {

using lights::Source;

constexpr std::uint8_t unlit = 0;
constexpr lights::Glow torch{.level = 14};

/// What lamplight of this level makes of the top of a stone, in red, at the default settings.
float stone_at_level(float level) {
    return 200 * std::min(1.04F * world::LightCurve().sample(std::max(level, 0.0F) / 15), 1.0F);
}

/// Solid rock, with a dark room whose floor is at y = 0.5.
Plot cave(glm::ivec3 first = {-12, 1, -12}, glm::ivec3 last = {12, 6, 12}, Id filling = air) {
    Plot plot;
    plot.fill(glm::ivec3(-16), glm::ivec3(31), stone, 0, unlit);
    plot.fill(first, last, filling, 0, unlit);
    return plot;
}

struct LitStudio : Studio {
    explicit LitStudio(const Plot& plot, const mesh::Options& options = {}) : Studio(options) { show(plot); }

    void shine(std::vector<Source> sources) { scenery.lights().set_sources(std::move(sources)); }
    media::Pixel floor_at(double x, double z, double floor = 0.5) { return look_down({x, floor + 0.8, z}); }
};

/// A Tracker on its own, looking everywhere.
struct Bench {
    explicit Bench(lights::Quality quality = lights::Quality::fast)
        : tracker(test_nodes(), world::LightCurve().brightness, quality) {}

    const lights::Field& advance(const std::vector<Source>& sources, double seconds = 1) {
        return tracker.advance(seconds, plot.map, {}, sources, {}, [](glm::vec3, glm::vec3) { return true; });
    }

    Plot plot;
    lights::Tracker tracker;
};

std::string item_record(std::string_view name, const lights::Glow& glow) {
    wire::Writer out;
    out.string16(name).f32(glow.level).vec3(glow.color).f32(glow.radius).boolean(glow.water_sensitive).vec3(glow.beam);
    return out.take();
}

TEST(DynamicLights, AHeldTorchLightsItsRoomSmoothlyWithNoMeshingAndLeavesTheNextDark) {
    Plot plot = cave();
    plot.fill({3, 1, -12}, {3, 6, 12}, stone);
    LitStudio studio(plot);
    EXPECT_TRUE(is_color(studio.floor_at(0, 0), {0, 0, 0}));
    EXPECT_EQ(studio.renderer.counters().lit_blocks, 0);
    const std::size_t meshed = studio.scenery.terrain().blocks_meshed();

    for (int step = 0; step <= 40; ++step) {
        const glm::dvec3 position(2 - step * 0.13, 2.1, 0.3);
        studio.shine({{1, position, torch}});
        const auto distance = static_cast<float>(glm::distance(position, {1.2, 0.5, 0.7}));
        EXPECT_NEAR(studio.floor_at(1.2, 0.7).r, stone_at_level(14 * (1 - distance / 7.75F)), 2.5) << step;
        EXPECT_TRUE(is_color(studio.floor_at(3.6, 0.3), {0, 0, 0}, 0)) << step;
    }
    EXPECT_EQ(studio.scenery.terrain().blocks_meshed(), meshed);

    studio.shine({{1, {2, 1.2, 0}, torch}});
    EXPECT_EQ(studio.floor_at(4.2, 0).r, 0);
    studio.scenery.terrain().set_node({3, 1, 0}, {air});
    EXPECT_GT(studio.floor_at(4.2, 0).r, 40) << "through the new hole";
}

TEST(DynamicLights, FallDownAShaft) {
    LitStudio studio(cave({0, -14, 0}, {0, 20, 0}));
    const auto wall_at = [&](double y) { return studio.look({0, y, 0}).r; };
    for (const double y : {18.0, 7.7, -3.4, -13.0}) {
        studio.shine({{1, {0, y, 0}, torch}});
        EXPECT_GT(wall_at(y), 80) << y;
        EXPECT_EQ(wall_at(y > 0 ? y - 9 : y + 9), 0) << y;
    }
}

TEST(DynamicLights, AreSteadyInAFloodedTunnelUnlessWaterPutsThemOut) {
    LitStudio studio(cave({-15, 1, -1}, {30, 3, 1}, water));
    studio.shine({{1, {10, 2, 0}, torch}});
    const media::Pixel first = studio.floor_at(11, 0);
    EXPECT_GT(first.g, 100);
    for (int step = 1; step < 30; ++step) {
        const double x = 10 + step * 0.31;
        studio.shine({{1, {x, 2, 0}, torch}});
        EXPECT_TRUE(is_color(studio.floor_at(x + 1, 0), first, 2)) << x;
    }
    studio.shine({{1, {10, 2, 0}, {.level = 14, .water_sensitive = true}}});
    studio.floor_at(11, 0);
    EXPECT_EQ(studio.renderer.counters().lit_blocks, 0);
}

TEST(DynamicLights, AWaterloggedNodePutsThemOutToo) {
    Plot plot = cave({-15, 1, -1}, {30, 3, 1}, water);
    plot.put({10, 2, 0}, stair);
    LitStudio studio(plot);
    studio.shine({{1, {10, 2, 0}, {.level = 14, .water_sensitive = true}}});
    studio.floor_at(12, 0);
    EXPECT_EQ(studio.renderer.counters().lit_blocks, 0);
}

TEST(DynamicLights, FollowTheirSetting) {
    LitStudio studio(cave());
    studio.shine({{1, {0, 2, 0}, torch}});
    const media::Pixel lit = studio.floor_at(1, 0);
    studio.scenery.lights().start_afresh(lights::Quality::off);
    EXPECT_TRUE(is_color(studio.floor_at(1, 0), {0, 0, 0}));
    studio.scenery.lights().start_afresh(lights::Quality::fancy);
    EXPECT_TRUE(is_color(studio.floor_at(1, 0), lit));
}

TEST(DynamicLights, LightTranslucentSurfaces) {
    Plot plot = cave();
    plot.fill({-3, -12, -3}, {3, 0, 3}, water, 0, unlit);
    LitStudio studio(plot);
    studio.shine({{1, {0, 2, 0}, torch}});
    const media::Pixel surface = studio.floor_at(0, 0);
    EXPECT_GT(surface.g, surface.r + 50);
}

TEST(DynamicLights, ReplaceBakedLightOnlyWhereTheyAreBrighter) {
    for (const mesh::LightingStyle style : {mesh::LightingStyle::luanti, mesh::LightingStyle::warm}) {
        Plot baked_plot = cave();
        baked_plot.fill({-12, 1, -12}, {12, 6, 12}, air, 0, 0x88);
        LitStudio baked(baked_plot, {.lighting_style = style});
        LitStudio dark(cave(), {.lighting_style = style});
        const media::Pixel baked_alone = baked.floor_at(0, 0);
        baked.shine({{1, {0, 2, 0}, torch}});
        dark.shine({{1, {0, 2, 0}, torch}});
        EXPECT_GT(dark.floor_at(0, 0).r, baked_alone.r + 20);
        EXPECT_TRUE(is_color(baked.floor_at(0, 0), dark.floor_at(0, 0), 1));
        EXPECT_TRUE(is_color(baked.floor_at(5, 0), baked_alone, 1));
        // Level 8 looks the same, whichever kind of light it is.
        EXPECT_TRUE(is_color(dark.floor_at(std::sqrt(std::pow(7.75 * 6 / 14, 2) - 1.5 * 1.5), 0), baked_alone, 2));
    }
}

TEST(DynamicLights, RedAndBlueMakePurple) {
    LitStudio studio(cave());
    studio.shine({{1, {-3, 1.5, 0}, {14, {1, 0, 0}}}, {2, {3, 1.5, 0}, {14, {0, 0, 1}}}});
    const float each = stone_at_level(14 * (1 - std::sqrt(10.0F) / 7.75F));
    const media::Pixel between = studio.floor_at(0, 0);
    EXPECT_NEAR(between.r, each, 2);
    EXPECT_EQ(between.g, 0);
    EXPECT_NEAR(between.b, each, 5) << "dim light is a little blue";
}

TEST(DynamicLights, APlacedLampTakesItsRegisteredColour) {
    LitStudio studio(cave());
    studio.scenery.terrain().set_node({0, 1, 0}, {lamp});
    const media::Pixel white = studio.floor_at(4, 1);
    studio.scenery.lights().receive(7, item_record(test_nodes()[lamp].name, {3, {1, 0, 0}}));
    const media::Pixel red = studio.floor_at(4, 1);
    EXPECT_NEAR(red.r, white.r, 3);
    EXPECT_LT(red.g, white.g / 10);

    studio.scenery.lights().receive(8, "");
    EXPECT_EQ(studio.floor_at(4, 1), white) << "the server turned dynamic lights off";
}

TEST(DynamicLights, LightmapsAndQueriesFollowTheFormulaInTheOpen) {
    check_property(
        [] {
            const auto within = [](float low, float high) {
                return low + (high - low) * static_cast<float>(*rc::gen::resize(100, rc::gen::inRange(0, 1000))) / 1000;
            };
            const auto vector = [&](float low, float high) {
                return glm::vec3(within(low, high), within(low, high), within(low, high));
            };
            std::vector<Source> sources;
            for (std::uint64_t key = 0; key < 3; ++key)
                sources.push_back(
                    {key,
                     vector(-2, 17),
                     {within(1, 14), vector(0, 1), within(1, 9), false, key == 0 ? vector(-3, 3) : glm::vec3(0)}});
            Bench bench;
            const lights::Field& field = bench.advance(sources);
            lights::Lightmap lightmap;
            RC_PRE(field.paint({}, glm::vec3(-0.5F), glm::vec3(15.5F), *rc::gen::arbitrary<bool>(), lightmap));

            const world::LightCurve curve;
            float worst = 0;
            const lights::Texel* texel = lightmap.texels.data();
            world::for_each_position({}, lightmap.size - 1, [&](glm::ivec3 sample) {
                const glm::dvec3 point =
                    lightmap.origin + glm::dvec3(sample) / static_cast<double>(lightmap.samples_per_node);
                glm::vec3 expected(0);
                for (const auto& [key, position, glow, placed] : sources) {
                    const glm::vec3 offset(point - position);
                    const float along = key == 0 ? glm::dot(offset, glow.beam) / glm::dot(glow.beam, glow.beam) : 0;
                    const float distance = glm::distance(offset, glow.beam * std::clamp(along, 0.0F, 1.0F));
                    expected = glm::max(expected, 255.0F * glow.color *
                                                      curve.sample(glow.level * (1 - distance / glow.radius) / 15));
                }
                for (const lights::Texel found : {*texel++, field.at(point)})
                    worst = std::max(worst, glm::length(glm::vec3(found) - expected));
            });
            RC_ASSERT(worst < 2);
        },
        30);
}

TEST(DynamicLights, DontLeakAcrossADiagonal) {
    Bench bench;
    bench.plot = cave({0, 1, 0}, {2, 3, 2});
    bench.plot.fill({3, 1, 3}, {5, 3, 5}, air);
    const lights::Field& field = bench.advance({{1, {2, 2, 2}, torch}});
    EXPECT_GT(field.at({1, 2, 1}).r, 100);
    EXPECT_EQ(field.at({2.6, 2, 2.6}).r, 0);
}

TEST(DynamicLights, ShadowsGlideAtEveryQuality) {
    for (const auto quality : {lights::Quality::fastest, lights::Quality::fast, lights::Quality::fancy}) {
        Bench bench(quality);
        bench.plot.fill({1, -8, 0}, {1, 8, 8}, stone);
        std::vector<int> seen(180);
        for (int frame = 0; frame < 180; ++frame)
            seen[frame] = bench.advance({{1, {0, 0, 3 - frame / 30.0}, torch}}, 1.0 / 60).at({3, 0, 0}).r;
        const int brightest = *std::ranges::max_element(seen);
        EXPECT_LT(seen.front(), brightest / 20);
        for (std::size_t frame = 1; frame < seen.size(); ++frame)
            EXPECT_LE(std::abs(seen[frame] - seen[frame - 1]), brightest / 5) << frame;
    }
}

TEST(DynamicLights, PastTheBudgetTheFarthestFadeOut) {
    std::vector<Source> sources(70);
    for (std::uint64_t key = 0; key < sources.size(); ++key)
        sources[key] = {key, {2.0 * static_cast<double>(key), 100, 0}, {.level = 14, .radius = 1}};
    Bench bench(lights::Quality::fastest);
    for (int x = -1; x < 10; ++x)
        bench.plot.map.set_block({x, 6, 0}, world::Block(world::Node{air}));
    const lights::Field& field = bench.advance(sources);
    const auto at = [&](int number) { return field.at(sources[number].position).r; };
    EXPECT_EQ(at(48), at(0));
    for (int number = 49; number <= 64; ++number)
        EXPECT_LT(at(number), at(number - 1)) << number;
    EXPECT_EQ(at(64), 0);
    EXPECT_GT(Bench(lights::Quality::fast).advance({{1, {}, torch}}).at({}).r, 200);
    EXPECT_TRUE(Bench(lights::Quality::off).advance({{1, {}, torch}}).empty());
}

TEST(DynamicLights, BadRecordsChangeNothing) {
    lights::Registry registry;
    for (const lights::Glow& glow : {lights::Glow{.level = 15},
                                     {.color = {2, 0, 0}},
                                     {.radius = 0},
                                     {.radius = 1e9F},
                                     {.beam = {1e30F, 0, 0}},
                                     {.level = NAN}})
        EXPECT_THROW(registry.read(7, item_record("torch", glow)), wire::FormatError);
    EXPECT_THROW(registry.read(6, "\1"), wire::FormatError);
    registry.read(200, "unknown");
    EXPECT_TRUE(registry.items.empty());
    registry.read(7, item_record("torch", torch) + "a later field");
    EXPECT_EQ(registry.items.at("torch").level, 14);
}

} // namespace
} // namespace welkin::test
