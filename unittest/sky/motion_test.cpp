#include "lua_server.h"
#include "sky/lighting.h"
#include "sky/packet.h"
#include "sky/stack.h"
#include "sky/stars.h"

#include <fmt/core.h>
#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

namespace welkin::sky {
namespace {

using scripting::Table;

#define EXPECT_VEC3(actual, ...) EXPECT_LT(glm::distance(glm::vec3(actual), glm::vec3(__VA_ARGS__)), 2e-3F)

TEST(Curves, MatchTheSharedVectors) {
    constexpr std::array<std::string_view, 14> names{"",           "orbit",       "time_of_day",     "sun_time",
                                                     "days",       "age",         "day_night_ratio", "time_brightness",
                                                     "brightness", "sky_visible", "underwater",      "height",
                                                     "look_yaw",   "look_pitch"};
    const scripting::Value vectors =
        test::run_sky_lua("local vectors = (function() " +
                          platform::read_file(test::unittest_folder() / "sky/curve_vectors.lua") + R"( end)()
        for _, v in ipairs(vectors) do
            v.is_color = type(v.expected) == "table"
            v.bytes = encode({visual = "sprite", textures = {"a"}, [v.is_color and "color" or "offset_y"] = v.curve})
            v.expected = v.is_color and v.expected or {v.expected}
        end
        return vectors)");
    ASSERT_GT(vectors.as<Table>().size(), 50U);
    for (const auto& [number, vector] : vectors.as<Table>()) {
        Readings readings;
        for (const auto& [name, value] : vector["inputs"].as<Table>())
            readings[static_cast<Input>(std::ranges::find(names, name.as<std::string>()) - names.begin())] =
                value.as<double>();
        const Layer layer = decode_layer(vector["bytes"].as<std::string>());
        std::vector<glm::vec4> memory(layer.curves.size());
        Sampler sample(layer.curves, memory, readings);
        for (std::size_t curve = 0; curve < layer.curves.size(); ++curve)
            sample.ease(curve, INFINITY);
        const glm::vec4 result = sample(vector["is_color"].as<bool>() ? layer.color : layer.offset_y);
        for (const auto& [index, expected] : vector["expected"].as<Table>())
            EXPECT_NEAR(result[static_cast<int>(index.as<double>()) - 1], expected.as<double>(), 1e-5)
                << "vector " << number.as<double>();
    }
}

TEST(Stars, ASeedGivesLuantisPlaces) {
    const std::vector<Star> stars = scatter_stars(77, 2, 3);
    EXPECT_VEC3(stars.at(0).direction, glm::normalize(glm::vec3(4548, 4413, -5664)));
    EXPECT_VEC3(stars.at(1).direction, glm::normalize(glm::vec3(8964, -3307, -2304)));
}

class Motion : public testing::Test {
protected:
    void send(const std::string& calls) {
        const Packet packet = decode_packet(test::sky_packet(calls));
        if (packet.clock)
            conditions.set_clock(*packet.clock);
        if (packet.snapshot)
            stack.reset();
        for (const Change& change : packet.changes)
            stack.change(change.handle, {change.layer ? std::make_shared<Layer>(*change.layer) : nullptr}, change.fade,
                         change.age);
        advance(0);
    }
    void advance(double seconds, int frames = 1) {
        for (int frame = 0; frame < frames; ++frame) {
            conditions.advance(seconds / frames, inputs);
            const auto now = stack.advance(seconds / frames, conditions);
            seen.assign(now.begin(), now.end());
        }
        lighting = gather_lighting(seen);
    }
    double reading(Input input) const { return conditions.readings()[input]; }

    Inputs inputs;
    Conditions conditions;
    Stack stack;
    std::vector<Appearance> seen;
    Lighting lighting;
};

TEST_F(Motion, EveryInputReachesItsCurves) {
    inputs = {0.10375, 0.3F, 0.4F, false, 0.2F, true, 0.6, 0.7F, 0.8F};
    const std::pair<const char*, double> expected[] = {
        {"orbit", 0.35},          {"time_of_day", 0.10375}, {"sun_time", 0.125}, {"days", 0.55},     {"age", 0.25},
        {"day_night_ratio", 0.3}, {"time_brightness", 0.4}, {"brightness", 0.2}, {"sky_visible", 0}, {"underwater", 1},
        {"height", 0.6},          {"look_yaw", 0.7},        {"look_pitch", 0.8}};
    for (const auto& [name, value] : expected) {
        send(fmt::format(
            "snapshot() clock(0, 0.55) add(1, {{visual = 'flat', orbital_period = 2, orbital_offset = 0.25, "
            "opacity = {{by = '{}', stops = {{[0] = 0, [1] = 1}}}}}})",
            name));
        advance(0.25);
        EXPECT_NEAR(seen.at(0).color.a, value, 1e-6) << name;
    }
    send("replace(1, {visual = 'flat', orbital_offset = 0.5, opacity = {[0] = 0, [1] = 1}})");
    EXPECT_NEAR(seen.at(0).color.a, 0.10375, 1e-6) << "with no period, the orbit is the time of day";
}

TEST_F(Motion, SmoothingIsTheSameAtAnyFrameRateAndOutlivesAReplace) {
    const std::string layer =
        "{visual = 'flat', opacity = {by = 'underwater', stops = {[0] = 0, [1] = 1}, smooth = 2}}";
    for (const int frames : {1, 7, 600}) {
        inputs.underwater = false;
        send("snapshot() add(1, " + layer + ")");
        inputs.underwater = true;
        advance(1, frames);
        send("replace(1, " + layer + ")");
        advance(1, frames);
        EXPECT_NEAR(seen.at(0).color.a, 1 - std::exp(-1), 1e-4) << frames;
    }
}

TEST_F(Motion, BrightnessEasesTheSameAtAnyFrameRate) {
    std::vector<double> results;
    for (const int frames : {1, 100}) {
        conditions = {};
        inputs.time_brightness = 1;
        advance(0);
        inputs.time_brightness = 0.1F;
        advance(0.3, frames);
        results.push_back(reading(Input::brightness));
    }
    EXPECT_NEAR(results[0], results[1], 1e-6);
    EXPECT_GT(results[0], 0.15);
    EXPECT_LT(results[0], 0.3);
}

TEST_F(Motion, TimeEasesAcrossMidnightAndSnapsOnAJump) {
    inputs.time_of_day = 0.99;
    advance(0);
    inputs.time_of_day = 0.01;
    advance(0.05);
    EXPECT_NEAR(reading(Input::time_of_day), 0.993, 0.001);
    advance(20);
    EXPECT_DOUBLE_EQ(reading(Input::days), 1.01);
    inputs.time_of_day = 0.4;
    advance(0);
    EXPECT_EQ(reading(Input::time_of_day), 0.4);
}

TEST_F(Motion, ALateClockIsCaughtUpWithGently) {
    send("clock(4, 0.5, 72, 100)");
    advance(5);
    send("clock(4, 0.5, 72, 104.8)");
    EXPECT_DOUBLE_EQ(conditions.seconds(), 105);
    advance(10);
    EXPECT_NEAR(conditions.seconds(), 114.8, 1e-6);
    send("clock(9, 0.25, 0, 114.8)");
    EXPECT_EQ(reading(Input::days), 9.25);
}

TEST_F(Motion, ALifetimeShorterThanAFrameStillShowsOnce) {
    stack.change(1, {std::make_shared<Layer>(Layer{.lifetime = 0.1F})});
    advance(0.5);
    EXPECT_EQ(seen.size(), 1U);
    advance(0.09);
    EXPECT_EQ(seen.size(), 1U);
    advance(0.02);
    EXPECT_TRUE(seen.empty());
}

TEST_F(Motion, AReplaceRestartsTheLifetimeAndKeepsTheAnimation) {
    const std::string layer = "{visual = 'mesh', mesh = 'a.b3d', animation = {10, 20, 4}, lifetime = 3}";
    send("add(1, " + layer + ")");
    advance(2);
    send("replace(1, " + layer + ")");
    advance(2);
    EXPECT_FLOAT_EQ(seen.at(0).animation_frame, 16);
    advance(1.5);
    EXPECT_TRUE(seen.empty());
}

TEST_F(Motion, ASnapshotResumesAFade) {
    send("snapshot({{handle = 1, age = 1, fade = 4, bytes = encode({visual = 'flat'})}})");
    advance(1);
    EXPECT_FLOAT_EQ(seen.at(0).weight, 0.5);
}

TEST_F(Motion, EndlessReplacingKeepsFewVersionsAndAllTheWeight) {
    send("add(1, {visual = 'flat'})");
    for (int step = 0; step < 50; ++step) {
        send("replace(1, {visual = 'flat'}, 5)");
        advance(0.1);
        float total = 0;
        for (const Appearance& version : seen)
            total += version.weight;
        ASSERT_NEAR(total, 1, 1e-5);
        ASSERT_LE(seen.size(), 8U);
    }
}

TEST_F(Motion, FogIsCompositedAndFades) {
    send(R"(add(1, {visual = "flat", color = "#ffcc66", fog = true, hide_indoors = false})
            add(2, {visual = "stars", color = "red"})
            add(3, {visual = "stars", blending = "multiply", fog = "#00ff00", opacity = 0.5}))");
    EXPECT_VEC3(lighting.fog, 0.5, 0.8, 0.2);
    send("replace(3, {visual = 'flat', fog = '#0000ff'}, 2)");
    advance(0.5);
    EXPECT_VEC3(lighting.fog, 0.375, 0.6, 0.4);
    inputs.sky_visible = false;
    advance(0);
    EXPECT_VEC3(lighting.fog, 1, 0.8, 0.4);
}

TEST_F(Motion, LightsAddAndComeFromTheirLayers) {
    inputs.sky_visible = false;
    send(R"(add(1, {visual = "flat", light = "#ff0000", opacity = 0.5})
            add(2, {visual = "flat", light = "#ffffff"}, 4)
            add(3, {visual = "stars", light = "#00ff00", angle = V(pi / 2, 0, 0)})
            add(4, {visual = "stars", light = "#0000ff", angle = V(-math.asin(0.05), 0, 0)})
            add(5, {visual = "stars", light = "#ffffff", angle = V(-0.2, 0, 0)}))");
    advance(1);
    EXPECT_VEC3(lighting.ambient, 0.75, 0.25, 0.25);
    ASSERT_EQ(lighting.light_count, 2U);
    EXPECT_VEC3(lighting.lights[0].direction, 0, 1, 0);
    EXPECT_VEC3(lighting.lights[0].color, 0, 1, 0);
    EXPECT_VEC3(lighting.lights[1].color, 0, 0, 0.5);
    EXPECT_FALSE(lighting.shadow_caster);

    send("snapshot() for i = 1, 10 do add(i, {visual = 'stars', light = '#330000', angle = V(0.5, i / 2, 0)}) end");
    float red = 0;
    for (const DirectionalLight& light : lighting.lights)
        red += light.color.r;
    EXPECT_NEAR(red, 2, 1e-5);
}

TEST_F(Motion, TheBrightestLightAboveTheHorizonCasts) {
    send(R"(add(1, {visual = "stars", light = "#ffffff", light_shadow = true, angle = V(-0.01, 0, 0)})
            add(2, {visual = "stars", light = "#ffffff", angle = V(1, 0, 0)})
            add(3, {visual = "stars", light = "#999999", light_shadow = true, angle = V(pi / 2, 0, 0)})
            add(4, {visual = "stars", daylight = 0.5, light_shadow = true, angle = V(pi / 6, 0, 0)}))");
    EXPECT_VEC3(lighting.shadow_caster.value_or(DirectionalLight()).color, 0.6);
    send("remove(3)");
    EXPECT_VEC3(lighting.shadow_caster.value_or(DirectionalLight()).direction, 0, 0.5, 0.866);
}

} // namespace
} // namespace welkin::sky
