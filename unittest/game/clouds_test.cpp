#include "studio.h"
#include "wire/format_error.h"
#include "wire/writer.h"

#include "support/property.h"

namespace welkin::clouds {
namespace {

using namespace test;
using sky::LegacyPacket;

const glm::vec3 day_sky(96, 180, 244);
const glm::vec3 day_horizon(143, 210, 245);
const glm::vec3 cloud_top(240, 240, 255);
constexpr float cloud_alpha = 229.0F / 255;
constexpr sky::LegacyColor white(255);

void write_color(wire::Writer& out, sky::LegacyColor color) {
    for (const std::uint8_t channel : {color.a, color.r, color.g, color.b})
        out.u8(channel);
}

std::string packet_of(const sky::LegacyClouds& clouds) {
    wire::Writer out;
    out.f32(clouds.density);
    write_color(out, clouds.color);
    write_color(out, clouds.ambient);
    for (const float number : {clouds.height, clouds.thickness, clouds.speed.x, clouds.speed.y})
        out.f32(number);
    write_color(out, clouds.shadow);
    return out.take();
}

/// A seed that leaves the cell at the origin clear, and covers the next two to the east.
std::uint32_t seed_with_a_bank() {
    for (Pattern pattern{0, 0.4F};; ++pattern.seed)
        if (!pattern.covers({0, 0}) && pattern.covers({1, 0}) && pattern.covers({2, 0}))
            return pattern.seed;
}

struct CloudStudio : Studio {
    explicit CloudStudio(const sky::LegacyClouds& clouds, const Options& options = {.seed = seed_with_a_bank()})
        : Studio({}, test_nodes(), options) {
        set_clouds(clouds);
    }

    void set_clouds(const sky::LegacyClouds& clouds) {
        scenery.sky().receive_legacy(LegacyPacket::clouds, packet_of(clouds));
    }
    void set_plain_sky(sky::LegacyColor color, bool clouds = true) {
        wire::Writer out;
        write_color(out, color);
        out.string16("plain");
        out.u8(clouds);
        write_color(out, white);
        write_color(out, white);
        out.string16("default");
        scenery.sky().receive_legacy(LegacyPacket::sky, out.take());
    }
    /// Wide of the sun, and above the horizon's band.
    media::Pixel look_up(glm::dvec3 eye) { return look(eye, 0, -1); }
    glm::vec3 color_after(double seconds) {
        picture(seconds);
        return glm::vec3(scenery.sky().cloud_color()) * 255.0F;
    }
    std::optional<Scene> scene_after(double seconds) { return scenery.advance(seconds, viewpoint).clouds; }
};

testing::AssertionResult is_near(glm::vec3 actual, glm::vec3 expected) {
    return is_color(media::Pixel(glm::round(actual), 255), expected, 2);
}

TEST(CloudPacket, TheUndersideIsOptionalAndNewerFieldsAreSkipped) {
    const std::string bytes = packet_of({0.7F, {1, 2, 3, 4}, {5, 6, 7, 8}, {9, 10, 11, 12}, -30, 5, {3, 4}});
    const sky::LegacyState full = sky::read_legacy({}, LegacyPacket::clouds, bytes + "newer");
    EXPECT_EQ(packet_of(full.clouds), bytes);
    EXPECT_EQ(full.clouds.color, sky::LegacyColor(1, 2, 3, 4));
    EXPECT_EQ(sky::read_legacy(full, LegacyPacket::clouds, bytes.substr(0, 28)).clouds.shadow,
              sky::LegacyColor(204, 204, 204, 255));
    EXPECT_THROW(sky::read_legacy({}, LegacyPacket::clouds, bytes.substr(0, 27)), wire::FormatError);
    EXPECT_THROW(sky::read_legacy({}, LegacyPacket::clouds, packet_of({.height = NAN})), wire::FormatError);
}

TEST(CloudPacket, AnyBytesGiveAnErrorOrCloudsWithinSight) {
    check_property([] {
        const auto extreme = rc::gen::element(0.0F, -1.0F, 0.5F, 1e-40F, 100.0F, 3e38F, -3e38F);
        std::string bytes = packet_of({*extreme, white, white, white, *extreme, *extreme, {*extreme, *extreme}});
        bytes[*rc::gen::resize(100, rc::gen::inRange(0, 32))] = *rc::gen::arbitrary<char>();
        bytes.resize(*rc::gen::element(32, 32, 32, 30, 28, 3));
        Deck deck({.seed = 1});
        try {
            deck.advance(1e7, sky::read_legacy({}, LegacyPacket::clouds, bytes).clouds);
        } catch (const wire::FormatError&) {
            return;
        }
        if (const std::optional<Scene> scene = deck.seen_from({31000, 5, -31000})) {
            RC_ASSERT(-2000 <= scene->bottom && scene->bottom <= scene->top && scene->top <= 2000);
            RC_ASSERT(std::abs(scene->corner.x + 32) <= 32 && std::abs(scene->corner.y + 32) <= 32);
        }
    });
}

TEST(CloudPattern, ADensityCoversTheStockShareOfTheSky) {
    for (const auto& [density, share] :
         {std::pair(0.0F, 0.0), {0.25F, 0.04}, {0.4F, 0.27}, {0.7F, 0.91}, {1.0F, 1.0}}) {
        int covered = 0;
        for (int z = -150; z < 150; ++z)
            for (int x = -150; x < 150; ++x)
                covered += Pattern{3, density}.covers({x, z});
        EXPECT_NEAR(covered / 90000.0, share, 0.015) << density;
    }
}

TEST(CloudMesh, TheCapCoversEachCloudyCellOnceAndOvercastMerges) {
    check_property([](std::uint32_t seed, std::uint8_t level) {
        const Pattern pattern{seed, static_cast<float>(level) / 255};
        const Mesh mesh = build_mesh(pattern, {5, -9}, 8);
        std::map<std::pair<int, int>, int> layers;
        for (std::size_t first = mesh.side_ends.front(); first < mesh.vertices.size(); first += 6)
            for (int x = +mesh.vertices[first].x; x < mesh.vertices[first + 2].x; ++x)
                for (int z = +mesh.vertices[first].z; z < mesh.vertices[first + 2].z; ++z)
                    ++layers[{x, z}];
        for (int x = -8; x <= 8; ++x)
            for (int z = -8; z <= 8; ++z)
                RC_ASSERT((layers[{x, z}]) == int{pattern.covers({x + 5, z - 9})});
    });
    EXPECT_LT(build_mesh({1, 1}, {}, 12).cap_reaches.size(), 25U * 25 / 10);
}

TEST(Clouds, HaveAShadedUndersideAndABrightTop) {
    CloudStudio studio({.density = 1});
    EXPECT_TRUE(is_color(studio.look_up({0, 100, 0}), glm::mix(day_sky, cloud_top * 0.8F, cloud_alpha), 2));
    EXPECT_TRUE(is_color(studio.look_down({0, 200, 0}), glm::mix(day_horizon, cloud_top, cloud_alpha), 2));
    studio.set_clouds({.density = 1, .color = white, .shadow = {255, 0, 100, 255}});
    EXPECT_TRUE(is_color(studio.look_up({0, 100, 0}), {255, 0, 100}));
}

TEST(Clouds, FlatOnesHaveNoShadeAndNoInside) {
    CloudStudio thin({.density = 1, .thickness = 0});
    CloudStudio flattened({.density = 1}, {.three_d = false});
    for (CloudStudio* studio : {&thin, &flattened}) {
        EXPECT_TRUE(is_color(studio->look_up({0, 100, 0}), glm::mix(day_sky, cloud_top, cloud_alpha), 2));
        EXPECT_TRUE(is_color(studio->look_up({0, 125, 0}), day_sky));
    }
}

TEST(Clouds, ABankShowsOnlyItsNearSide) {
    // So thick that a steep look goes through two of its cells, and leaves by the top.
    const sky::LegacyClouds bank{
        .color = {255, 255, 255, 128}, .shadow = {0, 0, 0, 255}, .height = 0, .thickness = 100};
    CloudStudio studio(bank);
    EXPECT_TRUE(is_color(studio.look({0, 18, 0}, -quarter_turn, -std::atan(0.7F)),
                         glm::mix(day_sky, glm::vec3(127.5F), 0.5F), 2));
    CloudStudio soft(bank, {.soft = true, .seed = seed_with_a_bank()});
    EXPECT_TRUE(
        is_color(soft.look({0, 48, 0}, -quarter_turn, -quarter_turn / 2), glm::mix(day_sky, glm::vec3(204), 0.5F), 2));
}

TEST(Clouds, HaveTheirOwnFogAndFadeOutFarOverhead) {
    CloudStudio studio({.density = 1, .color = white, .height = 0, .thickness = 0});
    studio.viewpoint.view.range = 20;
    studio.set_plain_sky({0, 0, 100, 255});
    const auto from_afar = [&](double distance) { return studio.look_up({0, -distance * std::sin(1.0), 0}); };
    EXPECT_TRUE(is_color(from_afar(0.5 * 768), glm::vec3(255)));
    EXPECT_TRUE(is_color(from_afar(0.85 * 768), {127.5F, 127.5F, 177.5F}));
    EXPECT_TRUE(is_color(from_afar(1.2 * 768), {0, 0, 100}));
    studio.viewpoint.view.fog = false;
    EXPECT_TRUE(is_color(from_afar(1.2 * 768), glm::vec3(255)));
    EXPECT_TRUE(is_color(studio.look({0, -1750, 0}, 0, -1.3F), {127.5F, 127.5F, 177.5F}));
    studio.viewpoint.eye.y = -2001;
    EXPECT_FALSE(studio.scene_after(0));
}

TEST(Clouds, SkippingTheFogNearbyChangesNoPicture) {
    for (const float density : {0.6F, 1.0F}) {
        CloudStudio studio({.density = density});
        studio.look({-31, 10, -31}, -0.7F, -0.4F);
        const media::Image quick = studio.picture();
        render::Frame frame = studio.scenery.advance(0, studio.viewpoint);
        Mesh all_fogged = *frame.clouds->mesh;
        ASSERT_GT(frame.clouds->first_fogged_of_cap(), all_fogged.side_ends.front());
        std::ranges::fill(all_fogged.cap_reaches, 1e9F);
        frame.clouds->mesh = std::make_shared<Mesh>(all_fogged);
        studio.renderer.draw(frame);
        EXPECT_EQ(differing_pixels(quick, studio.canvas.read(), 1), 0);
    }
}

TEST(Clouds, FollowTheLightOfTheHour) {
    CloudStudio studio({.color = white});
    studio.viewpoint.time_of_day = 0;
    EXPECT_TRUE(is_near(studio.color_after(0), glm::vec3(255 * 0.096F * 1.3F)));
    studio.set_clouds({.color = white, .ambient = {80, 0, 0, 255}});
    EXPECT_TRUE(is_near(studio.color_after(0), {80, 31.8F, 31.8F}));

    // At 5125, time brightness is .311 and the tint's weight is .729. West is the moon's side.
    studio.set_clouds({.color = white});
    studio.viewpoint.time_of_day = 5125.0 / 24000;
    studio.viewpoint.yaw = quarter_turn;
    const glm::vec3 lit = glm::vec3(1.06F, 0.93F, 0.75F) * (0.311F + 0.15F * 0.729F);
    const glm::vec3 tint = glm::vec3(0.5F, 0.6F, 0.8F) * 3.0F * 0.311F;
    EXPECT_TRUE(is_near(studio.color_after(100), 255.0F * glm::mix(lit, tint, 0.25F * 0.729F)));
}

TEST(Clouds, EaseAlikeAtAnyFrameRate) {
    const auto after_half_a_second = [](int frames) {
        CloudStudio studio({.color = white});
        studio.picture();
        studio.viewpoint.day_night_ratio = 0.35F;
        for (int frame = 0; frame < frames; ++frame)
            studio.scene_after(0.5 / frames);
        return studio.color_after(0);
    };
    EXPECT_TRUE(is_near(after_half_a_second(3), after_half_a_second(200)));
    EXPECT_GT(after_half_a_second(3).b, 255 * 0.311 * 1.3 * 0.75 + 10);
}

TEST(Clouds, InsideOneTheSkyIsItsColorAndFogCloses) {
    CloudStudio studio({.density = 1, .color = {200, 100, 50, 128}, .height = 0});
    Plot plot;
    plot.fill({-16, 8, 31}, {31, 8, 31}, stone);
    studio.show(plot);
    EXPECT_TRUE(is_color(studio.look({8, 8, -2}), {180, 90, 45}));
    EXPECT_TRUE(is_color(studio.look({8, 8, -2}, 0, -quarter_turn), {200, 100, 50})); // Not the sun.
    studio.viewpoint.view.range = 40;
    EXPECT_EQ(studio.scenery.advance(0, studio.viewpoint).fog->end, 20);

    studio.set_plain_sky({10, 20, 30, 255});
    EXPECT_TRUE(is_color(center_of(studio.picture()), {10, 20, 30}));
    studio.viewpoint.view.fog = false;
    EXPECT_TRUE(is_color(center_of(studio.picture()), glm::vec3(255)));
}

TEST(Clouds, CostNothingAndStandStillWhileHidden) {
    CloudStudio studio({});
    const Scene before = *studio.scene_after(0);
    studio.set_plain_sky(white, false);
    EXPECT_FALSE(studio.scene_after(5));
    studio.set_plain_sky(white);

    Plot cave;
    cave.fill(glm::ivec3(-16), glm::ivec3(31), stone);
    cave.fill(glm::ivec3(6), glm::ivec3(10), air, 0, 0);
    studio.show(cave, {0, -20, 0});
    studio.viewpoint.eye = {8, -312, 8};
    EXPECT_FALSE(studio.scene_after(5));

    studio.viewpoint.eye = {};
    const Scene after = *studio.scene_after(3);
    EXPECT_EQ(after.corner, before.corner + glm::vec2(0, -6));
    EXPECT_EQ(after.mesh, before.mesh);
    studio.set_clouds({.density = 0});
    EXPECT_FALSE(studio.scene_after(0));
    EXPECT_FALSE(CloudStudio({}, {.enabled = false}).scene_after(0));
}

TEST(Clouds, LookTheSameToSomeoneWhoDriftsWithThemForHours) {
    CloudStudio studio({.speed = {1, -1}});
    studio.look({0.3, 90, 0.7}, 0.4F, -0.3F);
    const media::Image at_first = studio.picture();
    studio.viewpoint.eye += glm::dvec3(30000.01, 0, -30000.01);
    EXPECT_EQ(differing_pixels(studio.picture(30000.01), at_first, 1), 0);
}

TEST(Clouds, TakeTheirTurnAmongGlassAndAreHiddenByStone) {
    constexpr float half = 128.0F / 255;
    const glm::vec3 red(255, 0, 0), blue(0, 0, 255), daylight(0.96F, 0.96F, 1.058F), backdrop(0, 100, 0);
    CloudStudio studio({.color = {255, 255, 255, 128}, .shadow = white, .height = 0, .thickness = 30});
    studio.set_plain_sky({0, 100, 0, 255});
    studio.viewpoint.view.fog = false;
    studio.viewpoint.time_of_day = 0.35; // The moon is not underfoot.
    const auto through = [&](glm::vec3 behind, glm::vec3 far, glm::vec3 near, float shade) {
        const auto lit = [&](glm::vec3 glass) { return glm::min(glass * shade * daylight, 255.0F); };
        return glm::mix(glm::mix(glm::mix(behind, lit(far), half), glm::vec3(255), half), lit(near), half);
    };

    // On both sides of the bank's west face, which is at x = 32, and of its top.
    Plot plot;
    plot.put({14, 8, 8}, red_glass);
    plot.put({18, 8, 8}, blue_glass);
    plot.put({22, 8, 8}, stone);
    plot.put({24, 29, 8}, red_glass);
    plot.put({24, 31, 8}, blue_glass);
    studio.show(plot, {1, 0, 0});
    const glm::vec3 wall = 200 * std::sqrt(0.45F) * daylight;
    EXPECT_TRUE(is_color(studio.look({20, 8, 8}, -quarter_turn), through(wall, blue, red, std::sqrt(0.45F)), 2));
    for (const double height : {36.0, 90.0})
        EXPECT_TRUE(is_color(studio.look_down({40, height, 8}), through(backdrop, red, blue, 1), 2));
    studio.scenery.terrain().set_node({25, 8, 8}, {stone});
    EXPECT_TRUE(is_color(studio.look({20, 8, 8}, -quarter_turn), wall, 2));
}

} // namespace
} // namespace welkin::clouds
