#include "stage.h"
#include "wire/writer.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace welkin {
namespace {

using sky::LegacyPacket;
using wire::Writer;
constexpr float pi = std::numbers::pi_v<float>;

// Noon is one level darker than the palette, as in the stock client.
const glm::vec3 noon_sky(96, 180, 244);
const glm::vec3 noon_horizon(143, 210, 245);

Writer sky_head(std::string_view type, std::uint32_t base_color, std::string_view tint_type = "default") {
    Writer out;
    out.u32(base_color).string16(type).u8(1).u32(0xffff0000).u32(0xff0000ff).string16(tint_type);
    return out;
}

Writer regular_sky(std::uint32_t day_sky = 0x61b5f5, std::string_view tint_type = "default") {
    Writer out = sky_head("regular", 0, tint_type);
    for (const std::uint32_t color : {day_sky, 0x90d3f6U, 0xb4bafaU, 0xbac1f0U, 0x006bffU, 0x4090ffU, 0x646464U})
        out.u32(color);
    return out;
}

std::string sun_with(std::string_view texture, float scale = 1) {
    return Writer().u8(1).string16(texture).string16("sun_tonemap.png").string16("").u8(0).f32(scale).take();
}

std::string stars_with(std::uint64_t seed, float day_opacity) {
    return Writer().u8(1).u32(300).u32(0xffff0000).f32(8).f32(day_opacity).u64(seed).take();
}

class DefaultSky : public test::SkyStage {
protected:
    void settle_at(double time_of_day, float brightness) {
        inputs.time_of_day = time_of_day;
        inputs.time_brightness = brightness;
        advance(60);
    }
    media::Pixel fog() { return {glm::round(advance().lighting.fog * 255.0F), 255}; }
};

TEST_F(DefaultSky, NoonHasItsBandGroundSunAndFog) {
    advance();
    EXPECT_COLOR(toward({0, 0.46, 1}), noon_sky);
    EXPECT_COLOR(toward({1, 0.215, 1}), (noon_sky + noon_horizon) / 2.0F);
    EXPECT_COLOR(toward({0, -1, 0}), noon_horizon) << "the ground hides the moon";
    EXPECT_COLOR(fog(), noon_horizon);
    EXPECT_COLOR(toward({0, 1, 0}), 255);
    EXPECT_COLOR(toward({0.11, 1, 0.11}), noon_sky * 0.95F + 255 * 0.05F);

    const sky::Lighting lighting = advance().lighting;
    EXPECT_EQ(lighting.light_count, 0U);
    EXPECT_EQ(lighting.shadow_caster.value_or(sky::DirectionalLight()).color, glm::vec3(1));
}

TEST_F(DefaultSky, MidnightHasTheMoonAndOnlyLegacyColoursDarken) {
    settle_at(0, 0.096F);
    EXPECT_COLOR(fog(), 6, 13, 24);
    EXPECT_COLOR(toward({0, 1, 0}), 217, 223, 230);
    send("add(1, {visual = 'flat'})");
    EXPECT_COLOR(at(), 255);
}

TEST_F(DefaultSky, TheTwilightTintDependsOnTheHeading) {
    inputs.look_yaw = 1.5F * pi;
    settle_at(0.19, 0.096F);
    EXPECT_COLOR(fog(), 33, 17, 21);
    inputs.look_yaw = 0.5F * pi;
    EXPECT_COLOR(fog(), 18, 25, 38);

    send_legacy(LegacyPacket::sky, regular_sky(0x61b5f5, "custom").take());
    settle_at(0.81, 0.096F);
    EXPECT_COLOR(fog(), 0.6 * 6 + 0.4 * 255, 0.6 * 13, 0.6 * 24);

    sky.emplace(library, workers, skyscape::Options{.directional_colored_fog = false});
    EXPECT_COLOR(fog(), 6, 13, 24);
}

TEST_F(DefaultSky, IndoorsHidesAllButLayersThatAskToStay) {
    inputs.sky_visible = false;
    inputs.indoor_brightness = 120 / 255.0F;
    send("add(1, {visual = 'sprite', textures = {fill'red'}, hide_indoors = false}) add(2, {visual = 'flat'})");
    EXPECT_COLOR(toward({0, 1, 0}), 47);
    EXPECT_COLOR(at(), 255, 0, 0);
    EXPECT_COLOR(fog(), 47);
}

TEST_F(DefaultSky, PlainAndSkyboxSkiesKeepTheirBodies) {
    send_legacy(LegacyPacket::sky, sky_head("unheard of", 0x00402060).take());
    EXPECT_COLOR(at(), 0x40, 0x20, 0x60);
    EXPECT_COLOR(toward({0, -1, 0}), 217, 223, 230);

    Writer box = sky_head("skybox", 0xff202020);
    box.u16(6);
    for (int face = 0; face < 6; ++face)
        box.string16("[fill:1x1:#ff000080");
    send_legacy(LegacyPacket::sky, box.f32(-1024).s16(-1).f32(-1).u32(0x01112233).take());
    EXPECT_COLOR(at(), 255, 0, 0);
    EXPECT_COLOR(fog(), 0x11, 0x22, 0x33);
}

TEST_F(DefaultSky, ANewPaletteEasesIn) {
    advance();
    send_legacy(LegacyPacket::sky, regular_sky(0).take());
    advance(0.825);
    EXPECT_COLOR(toward({0, 1, 1}), noon_sky / std::numbers::e_v<float>);
}

TEST_F(DefaultSky, ATonemapTintsOnlyATexturedSun) {
    add_image("sun_tonemap.png", {{0x0000ffff, 0xff800000}});
    sky.emplace(library, workers);
    advance();
    EXPECT_COLOR(toward({0, 1, 0}), 255);
    add_image("sun.png", {{0xffffffff}});
    send_legacy(LegacyPacket::sun, sun_with("sun.png", 3));
    EXPECT_COLOR(toward({0.35, 1, 0.35}), 255, 128, 0);
}

TEST_F(DefaultSky, TiltKeepsTheSunSquareAndTakesTheStarsAlong) {
    send_legacy(LegacyPacket::sun, sun_with("[fill:1x1:white"));
    send_legacy(LegacyPacket::stars, stars_with(5, 1));
    camera.pitch = -pi / 2;
    const media::Image upright = picture();
    send_legacy(LegacyPacket::sky, regular_sky().f32(-50).take());
    camera.pitch -= 50 * pi / 180;
    const media::Image tilted = picture();
    int sun = 0;
    int stars = 0;
    for (int y = 25; y < 75; ++y) {
        for (int x = 0; x < width; ++x) {
            sun += upright.at(x, y) == media::Pixel(255);
            stars += upright.at(x, y).g == 0;
            ASSERT_EQ(upright.at(x, y).r == 255, tilted.at(x, y).r == 255) << x << ", " << y;
        }
    }
    EXPECT_EQ(sun, 13 * 13);
    EXPECT_GT(stars, 50);
}

TEST_F(DefaultSky, ReplacingEachLayerWithItsOwnSpecChangesNoPixel) {
    add_image("moon_tonemap.png", {{0x0000ffff, 0xff8000ff, 0x00ff00ff}});
    sky.emplace(library, workers);
    camera.yaw = inputs.look_yaw = -1.2F;
    settle_at(0.18, 0.1F);
    inputs.time_of_day = 0.205;
    inputs.time_brightness = 0.22F;
    advance(0.9);
    const media::Image before = picture();
    send(
        "for handle, given in pairs(import('legacy').layers({})) do replace(handle, spec.copy(spec.check(given))) end");
    EXPECT_TRUE(picture() == before);
}

TEST_F(DefaultSky, LegacyCallsLeaveModsLayersAndFadesAlone) {
    send("remove(-400) add(1, {visual = 'flat', blending = 'multiply', color = '#ff0000'}, 4)");
    for (int step = 0; step < 20; ++step) {
        sky->receive_legacy(LegacyPacket::sun, sun_with("[fill:1x1:white"));
        sky->receive_legacy(LegacyPacket::sky, regular_sky().f32(-1024).s16(-1).f32(step / 20.0F).take());
        advance(0.1);
    }
    EXPECT_EQ(sky->legacy().air.fog_start, 0.95F);
    EXPECT_COLOR(toward({0, 1, 0}), noon_sky * glm::vec3(1, 0.5, 0.5));
    send("snapshot()");
    EXPECT_COLOR(toward({0.11, 1, 0.11}), 255);
}

TEST_F(DefaultSky, AHalfClearBoxShowsTheLiveSky) {
    send("add(1, {visual = 'box', textures = six(fill'#ff000080')})");
    EXPECT_COLOR(toward({0, 1, 0}), 255, 127, 127);
    EXPECT_COLOR(toward({0, 1, 1}), 128 + 48, 90, 122);
    settle_at(0, 0.096F);
    EXPECT_COLOR(toward({0, 1, 0}), 128 + 108, 111, 115);
}

TEST_F(DefaultSky, AnOrbitingSpriteCoversAFixedOneTwiceADay) {
    send(R"(local up = V(pi / 2, 0, 0)
            add(1, {visual = "sprite", textures = {fill"red"}, angle = up})
            add(2, {visual = "sprite", textures = {fill"blue"}, angle = up, orbit_axis = V(0, 0, 1), orbital_period = 2}))");
    std::vector<int> covered;
    for (int hour = 0; hour < 24; ++hour) {
        settle_at(hour / 24.0, 1);
        if (toward({0, 1, 0}).b == 255)
            covered.push_back(hour);
    }
    EXPECT_EQ(covered, (std::vector{0, 12}));
}

} // namespace
} // namespace welkin
