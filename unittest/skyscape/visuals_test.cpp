#include "stage.h"

#include <fmt/core.h>

#include <algorithm>
#include <numbers>

namespace welkin {
namespace {

using Visuals = test::SkyStage;
constexpr float pi = std::numbers::pi_v<float>;

const std::vector<std::vector<std::uint32_t>> quarters{{0xff0000ff, 0x00ff00ff}, {0x0000ffff, 0xffffffff}};

TEST_F(Visuals, AnEmptyStackIsBlackAndTheWorldStaysInFront) {
    show_only("");
    const media::Image image = picture(30);
    EXPECT_COLOR(image.at(29, 50), 0, 255, 0);
    EXPECT_COLOR(image.at(30, 50), 0, 0, 0);
}

TEST_F(Visuals, DepthThenCreationDecidesTheOrder) {
    show_only(R"(add(2, {visual = "flat", depth = 5, color = "#ff000080"})
                 add(1, {visual = "flat", depth = 5, color = "#0000ff"})
                 add(3, {visual = "flat", depth = 4, color = "#00ff00"}))");
    EXPECT_COLOR(at(), 128, 0, 127);
}

// The backdrop is (0.4, 0.6, 0.8), and the layer (1, 0.2, 0.6) at a half. Each kind of backdrop takes another path.
TEST_F(Visuals, EveryBlendingModeOverEveryKindOfBackdrop) {
    const std::pair<const char*, glm::vec3> modes[] = {{"alpha_blend", {0.7, 0.4, 0.7}}, {"opaque", {0.7, 0.4, 0.7}},
                                                       {"alpha_test", {0.7, 0.4, 0.7}},  {"additive", {0.9, 0.7, 1}},
                                                       {"multiply", {0.4, 0.36, 0.64}},  {"screen", {0.7, 0.64, 0.86}},
                                                       {"subtract", {0, 0.5, 0.5}}};
    add_image("pink.png", {{0xff3399ff, 0xff3399ff, 0xff3399ff, 0x000000ff}});
    for (const char* backdrop : {"visual = 'flat'", "visual = 'sprite', size = 3, textures = {fill'#fff'}"}) {
        for (const char* layer :
             {"visual = 'flat', color = '#ff3399'", "visual = 'box', textures = six(fill'#ff3399')",
              "visual = 'box', textures = six'pink.png'", "visual = 'sprite', textures = {'pink.png'}",
              "visual = 'gradient', textures = {'pink.png'}"}) {
            for (const auto& [mode, expected] : modes) {
                show_only(
                    fmt::format("add(1, {{{}, color = '#6699cc'}}) add(2, {{{}, blending = '{}', opacity = 0.5}})",
                                backdrop, layer, mode));
                EXPECT_COLOR(at(), expected * 255.0F) << mode << ": " << layer << " over " << backdrop;
            }
        }
    }
}

TEST_F(Visuals, TextureAlphaIsKeptCutOrIgnored) {
    add_image("steps.png", {{0xff000000, 0xff00007f, 0xff000080, 0xff000000}});
    const auto reds = [&](std::string_view mode) {
        show_only(
            fmt::format("add(1, {{visual = 'sprite', size = 2, textures = {{'steps.png'}}, blending = '{}'}})", mode));
        return std::vector<int>{at(-0.9F).r, at(-0.25F).r, at(0.25F).r};
    };
    EXPECT_EQ(reds("alpha_blend"), (std::vector{0, 127, 128}));
    EXPECT_EQ(reds("alpha_test"), (std::vector{0, 0, 255}));
    EXPECT_EQ(reds("opaque"), (std::vector{255, 255, 255}));
}

TEST_F(Visuals, FlatLayersInARowClampBetweenThemselves) {
    show_only(R"(add(1, {visual = "sprite", size = 3, textures = {fill"#cccccc"}})
                 add(2, {visual = "flat", blending = "multiply", color = "#ff8080"})
                 add(3, {visual = "flat", blending = "additive", color = "#806600"})
                 add(4, {visual = "flat", blending = "multiply", color = "#808080"})
                 add(5, {visual = "flat", blending = "subtract", color = "#0000ff"})
                 add(6, {visual = "flat", blending = "additive", color = "#000020"}))");
    EXPECT_COLOR(at(), 128, 102.6, 32);
    EXPECT_LT(advance().draws.size(), 6U);
}

TEST_F(Visuals, BoxFacesHaveTheStockOrderAndOrientation) {
    show_only(R"(add(1, {visual = "box", textures = {fill"#100000", fill"#200000", fill"#300000", fill"#400000",
                                                     fill"#500000", fill"#600000"}}))");
    float red = 0;
    for (const glm::vec3& face : {glm::vec3(0, 1, 0), {0, -1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, -1}, {0, 0, 1}})
        EXPECT_COLOR(toward(face), red += 16, 0, 0);

    add_image("quarters.png", quarters);
    show_only("add(1, {visual = 'box', textures = six'quarters.png', filter = 'nearest'})");
    for (int side = 0; side < 4; ++side) {
        camera.yaw = static_cast<float>(side) * pi / 2;
        EXPECT_COLOR(at(-0.5, 0.5), 255, 0, 0);
        EXPECT_COLOR(at(0.5, -0.5), 255, 255, 255);
    }
    EXPECT_COLOR(toward({0.5, 1, 0.5}), 0, 0, 255) << "the top's bottom edge touches +X";
    EXPECT_COLOR(toward({0.5, -1, 0.5}), 255, 0, 0) << "the bottom's top edge touches +X";
}

// A sheet of two equal cells is never simplified, so it is the plain path to the same picture.
TEST_F(Visuals, BandsAndTrimmingChangeNoPixel) {
    using Rows = std::vector<std::vector<std::uint32_t>>;
    const Rows images[] = {
        {{0xff000000}, {0xff000000}, {0xff000080}, {0xff0000ff}, {0x00ff00ff}, {0x00ff00ff}, {0x2040ffff}},
        {{0}, {0}, {0}, {0xff000040}, {0x00ff00ff}, {0}, {0}},
        {{0, 0}, {0, 0}, {0, 0}, {0xff000040, 0x00ff00ff}, {0x0000ffff, 0}, {0, 0}, {0, 0}, {0, 0}}};
    camera.yaw = 0.6F;
    camera.pitch = 0.2F;
    int names = 0;
    const auto draw = [&](Rows rows, int cells, const char* fields) {
        for (auto& row : rows)
            for (std::size_t x = 0, columns = row.size(); x < columns * (cells - 1); ++x)
                row.push_back(row[x]);
        add_image(fmt::format("{}.png", ++names), rows);
        show_only(fmt::format(R"(add(1, {{visual = "flat", color = "#406080"}})
            add(2, {{textures = six"{0}.png", frames = {{{1}, 1}}, filter = "linear", size = 3, {2}}})
            local side = "welkin_ground.png"
            add(3, {{visual = "box", textures = {{"welkin_clear.png", "welkin_white.png", side, side, side, side}},
                     frames = {{{1}, 1}}, filter = "nearest"}}))",
                              names, cells, fields));
        return picture();
    };
    for (const char* fields : {"visual = 'box'", "visual = 'box', blending = 'opaque'", "visual = 'gradient'",
                               "visual = 'sprite'", "visual = 'box', blending = 'multiply', opacity = 0.7"}) {
        for (const Rows& rows : images) {
            const media::Image fast = draw(rows, 1, fields);
            const media::Image plain = draw(rows, 2, fields);
            int off = 0;
            for (std::size_t index = 0; index < fast.pixels.size(); ++index)
                off += !test::is_color(fast.pixels[index], plain.pixels[index], 3);
            EXPECT_EQ(off, 0) << fields << ", image " << names;
        }
    }
}

TEST_F(Visuals, ASpriteHasItsSizeOffsetAndTexturesInOrder) {
    add_image("quarters.png", quarters);
    add_image("dot.png", {{0, 0}, {0, 0x00000080}});
    show_only(R"(add(1, {visual = "sprite", textures = {"quarters.png", "dot.png"}, size = {x = 1, y = 0.5},
                         offset_y = 0.25, tints = {"#ff80ff"}}))");
    EXPECT_COLOR(at(-0.47, 0.47), 255, 0, 0);
    EXPECT_COLOR(at(0.47, 0.47), 0, 128, 0);
    EXPECT_COLOR(at(0.47, 0.03), 127, 64, 127);
    for (const glm::vec2& outside : {glm::vec2(-0.53, 0.4), {0.53, 0.4}, {-0.4, 0.53}, {-0.4, -0.03}})
        EXPECT_COLOR(at(outside.x, outside.y), 0, 0, 0);
}

TEST_F(Visuals, AngleIsSignedAsSetRotation) {
    add_image("quarters.png", quarters);
    const auto turn = [&](std::string_view angle) {
        show_only(
            fmt::format("add(1, {{visual = 'sprite', textures = {{'quarters.png'}}, size = 1, angle = {}}})", angle));
    };
    turn("V(0, pi / 2, 0)");
    EXPECT_COLOR(toward({-1, 0.2, -0.2}), 255, 0, 0);
    turn("V(pi / 2, 0, 0)");
    EXPECT_COLOR(toward({-0.2, 1, -0.2}), 255, 0, 0);
    turn("V(0, 0, pi / 2)");
    EXPECT_COLOR(at(0.2, 0.2), 255, 0, 0);
    turn("V(pi / 4, pi / 2, pi / 2)");
    EXPECT_COLOR(toward({-0.8, 1.2, 0.2}), 255, 0, 0) << "roll, then pitch, then yaw";
}

TEST_F(Visuals, OrbitsFollowTheirAxisAndClock) {
    const auto orbit = [&](std::string_view clock, std::string_view fields) {
        sky.emplace(library, workers);
        show_only(fmt::format("{} add(1, {{visual = 'sprite', textures = {{fill'#fff'}}, size = 0.05, "
                              "horizon_clip = false, {}}})",
                              clock, fields));
    };
    orbit("clock(0, 0.25)", "angle = V(0, -pi / 2, 0), orbit_axis = V(0, 0, 2), orbital_period = 1");
    EXPECT_COLOR(toward({0, 1, 0}), 255);
    orbit("clock(0, 0)", "angle = V(pi / 2, 0, 0), orbit_axis = V(1, 0, 0), orbital_offset = 0.25");
    EXPECT_COLOR(toward({0, 0, 1}), 255);
    orbit("clock(2800006, 0.5, 43200)", "orbit_axis = V(0, 1, 0), orbital_period = -1 / 28");
    advance(1);
    EXPECT_COLOR(toward({-1, 0, 0}), 255);
    orbit("clock(0, 0.5, 0, 1000)", "orbit_axis = V(0, 1, 0), orbital_period = 0.1, orbit_clock = 'real'");
    advance(2.5);
    EXPECT_COLOR(toward({1, 0, 0}), 255);
    inputs.time_of_day = 0.2075;
    orbit("clock(1, 0.2075)", "orbit_axis = V(0, 1, 0), orbital_period = 0.5, orbit_clock = 'sun'");
    EXPECT_COLOR(toward({-1, 0, -1}), 255);
}

TEST_F(Visuals, SheetsCountFromTheTopLeftAndDoNotBleed) {
    add_image("quarters.png", quarters);
    const std::pair<float, glm::vec3> cases[] = {
        {0.9F, {255, 0, 0}}, {1, {0, 255, 0}}, {6.5F, {0, 0, 255}}, {-0.5F, glm::vec3(255)}};
    for (const auto& [frame, color] : cases) {
        show_only(fmt::format("add(1, {{visual = 'sprite', textures = {{'quarters.png'}}, size = 1, filter = 'linear', "
                              "frames = {{x = 2, y = 2}}, frame = {}}})",
                              frame));
        EXPECT_COLOR(at(-0.48, -0.48), color) << frame;
        EXPECT_COLOR(at(0.48, 0.48), color) << frame;
    }
}

TEST_F(Visuals, HorizonClipHidesWhatIsBelow) {
    for (const char* layer :
         {"visual = 'sprite', textures = {fill'#fff'}, orbit_axis = V(0, 0, 1)", "visual = 'flat', horizon_clip = true",
          "visual = 'box', textures = six(fill'#fff'), horizon_clip = true, angle = V(1, 2, 3)"}) {
        show_only(fmt::format("add(1, {{visual = 'flat', color = 'red'}}) add(2, {{{}}})", layer));
        EXPECT_COLOR(at(0, 0.02), 255) << layer;
        EXPECT_COLOR(at(0, -0.02), 255, 0, 0) << layer;
    }
}

TEST_F(Visuals, AGradientGoesByTheDotProduct) {
    std::vector<std::uint32_t> ramp;
    for (std::uint32_t red = 0; red < 256; ++red)
        ramp.push_back(red << 24 | 0xff);
    add_image("ramp.png", {ramp});
    for (const char* texture : {"ramp.png", "ramp.png^[transformR90"}) {
        show_only(fmt::format("add(1, {{visual = 'gradient', textures = {{'{}'}}}})", texture));
        EXPECT_COLOR(toward({0, -1, 0}), 0, 0, 0) << texture;
        EXPECT_COLOR(toward({0, 0.6, -0.8}), 0.8 * 255, 0, 0) << texture;
    }
    show_only("add(1, {visual = 'gradient', textures = {'ramp.png'}, gradient_vector = V(0, 0, 5), angle = V(0, pi / "
              "2, 0)})");
    EXPECT_COLOR(toward({-0.6, 0.8, 0}), 0.8 * 255, 0, 0);
    show_only("add(1, {visual = 'gradient', textures = {'ramp.png'}, gradient_vector = V(0, -1, 0)})");
    EXPECT_COLOR(toward({0.8, 0.6, 0}), 0.2 * 255, 0, 0);
}

TEST_F(Visuals, StarsPickAmongTheirTexturesAndKeepTheirPlaces) {
    show_only("add(1, {visual = 'stars', seed = 7, count = 300, size = 0.04})");
    const media::Image plain = picture();
    show_only("add(1, {visual = 'stars', seed = 7, count = 300, size = 0.04, textures = {fill'#f00', fill'#00f'}})");
    const media::Image textured = picture();
    for (std::size_t index = 0; index < plain.pixels.size(); ++index)
        ASSERT_EQ(plain.pixels[index].g, std::max(textured.pixels[index].r, textured.pixels[index].b));
    EXPECT_GT(std::ranges::count(textured.pixels, media::Pixel(255, 0, 0, 255)), 50);
    EXPECT_GT(std::ranges::count(textured.pixels, media::Pixel(0, 0, 255, 255)), 50);
}

TEST_F(Visuals, LayersUnderAnOpaqueOneAreNotDrawn) {
    send("add(1, {visual = 'box', textures = six'welkin_moon.png', blending = 'opaque'})");
    EXPECT_EQ(advance().draws.size(), 1U);
    send("add(2, {visual = 'flat', color = 'red'}) add(3, {visual = 'flat', color = '#0000ff80'})");
    EXPECT_TRUE(advance().draws.empty());
    EXPECT_COLOR(at(), 127, 0, 128);
}

TEST_F(Visuals, ADeepStackShowsThroughAGapAndNotThroughAWall) {
    show_only("for i = 1, 16 do add(i, {visual = 'box', textures = six(fill'#0a0000'), blending = 'additive'}) end");
    EXPECT_COLOR(picture(width - 1).at(width - 1, 7), 160, 0, 0);
    const media::Image walled = picture(width);
    EXPECT_EQ(std::ranges::count(walled.pixels, media::Pixel(0, 255, 0, 255)), width * width);
}

} // namespace
} // namespace welkin
