#include "game/avatar/double_tap.h"
#include "game/avatar/key_relay.h"
#include "game/avatar/lens.h"
#include "game/avatar/local_animation.h"
#include "game/avatar/pilot.h"
#include "game/avatar/vitals.h"

#include "support/property.h"

namespace welkin::game {
namespace {

TEST(Pilot, CountsTapsAndTogglesSneakOnlyOnFoot) {
    Pilot pilot;
    MovingOptions options{.auto_forward = true, .toggle_sneak = true};
    EXPECT_EQ(pilot.keys({.pressed = {Action::jump, Action::sneak}}, options),
              (Keys{.forward = true, .jump = true, .sneak = true}));
    EXPECT_EQ(pilot.keys({}, options), (Keys{.forward = true, .sneak = true}));
    EXPECT_FALSE(pilot.keys({.held = {Action::sneak}, .pressed = {Action::sneak}}, options).sneak);
    options.modes.fly = true;
    EXPECT_TRUE(pilot.keys({.pressed = {Action::sneak}}, options).sneak);
    EXPECT_FALSE(pilot.keys({}, options).sneak);
}

TEST(Pilot, SmoothsATurnAlikeAtAnyFrameRate) {
    const MovingOptions options{.cinematic = true, .cinematic_smoothing = 0.5F};
    for (const int frames : {5, 250}) {
        Pilot pilot;
        float turned = pilot.smoothed({1, 0}, 0, options).x;
        for (int frame = 0; frame < frames; ++frame)
            turned += pilot.smoothed({}, 0.5 / frames, options).x;
        EXPECT_NEAR(turned, 1 - std::exp(-1), 1e-4);
    }
}

TEST(DoubleTap, WantsTwoQuickPressesAndUsesThemUp) {
    DoubleTap key;
    const auto tap = [&](std::uint32_t down, std::uint32_t up) {
        const bool completed = key.press(down);
        key.release(up);
        return completed;
    };
    EXPECT_FALSE(tap(50, 100));
    EXPECT_TRUE(tap(200, 250));
    EXPECT_FALSE(tap(300, 350));
    EXPECT_FALSE(tap(600, 1200));
    EXPECT_FALSE(tap(1250, 1300));
}

TEST(KeyRelay, SendsAPressAtOnceAndLetsEachServerStepSeeADoubleTap) {
    KeyRelay relay(0.09);
    std::string seen;
    for (int millisecond = 0; millisecond < 600; millisecond += 2) {
        const bool changed = relay.advance(0.002, {.forward = millisecond == 0 || millisecond == 40});
        EXPECT_TRUE(changed || millisecond > 0);
        if (const char now = relay.keys().forward ? 'v' : '^'; millisecond % 90 == 88 && !seen.ends_with(now))
            seen += now;
    }
    EXPECT_EQ(seen, "v^v^");
}

TEST(KeyRelay, SoonAgreesWithTheKeys) {
    test::check_property([](const std::vector<bool>& states, bool last) {
        KeyRelay relay(0.09);
        for (const bool down : states)
            relay.advance(0.01, {.dig = down});
        for (int frame = 0; frame < 40; ++frame)
            relay.advance(0.01, {.dig = last});
        RC_ASSERT(relay.keys().dig == last);
    });
}

TEST(Lens, TheServersFieldBeatsTheZoomAndGlides) {
    Lens lens;
    const auto after = [&](double seconds) {
        lens.advance(seconds, 80, true);
        return lens.degrees();
    };
    EXPECT_EQ(after(0), 80);
    lens.zoom = 20;
    EXPECT_EQ(after(0), 20);
    EXPECT_NEAR(lens.turn_scale(), 0.243, 1e-3);
    lens.take({1.5F, true, 1});
    EXPECT_EQ(after(0.25), 45);
    EXPECT_EQ(after(1), 120);
    lens.take({3e38F, true, 0});
    EXPECT_EQ(after(0), 160);
    lens.take({0, false, 0});
    EXPECT_EQ(after(0), 20);
}

TEST(Vitals, OnlyAShownHurtThatIsSurvivedFlashesAndTilts) {
    Vitals vitals;
    EXPECT_FALSE(vitals.take({20, true}, 20));
    EXPECT_FALSE(vitals.take({18, false}, 20));
    EXPECT_EQ(vitals.flash(), 0);
    EXPECT_TRUE(vitals.take({8, true}, 20));
    vitals.advance(0.125);
    EXPECT_NEAR(vitals.flash(), 0.31, 0.01);
    EXPECT_NEAR(glm::degrees(vitals.tilt()), 0.75 * 2.5, 1e-4);
    vitals.advance(0.25);
    EXPECT_TRUE(vitals.take({0, true}, 20));
    EXPECT_EQ(vitals.flash() + vitals.tilt() + vitals.dip(), 0);
}

TEST(LocalAnimation, FollowsTheKeysAndYieldsToAPoseOfTheServers) {
    const world::Map map;
    const content::NodeTable nodes;
    entities::World objects(map, nodes, "ann");
    objects.add(1, "ann");
    LocalAnimation animation;
    animation.take({{0, 9}, {10, 19}, {20, 29}, {30, 39}, 30});
    const auto first_frame = [&](const Keys& keys) {
        animation.update(objects, keys, false);
        return animation.playing().value_or(glm::vec2(-1)).x;
    };
    EXPECT_EQ(first_frame({.dig = true}), 20);
    EXPECT_EQ(first_frame({.left = true, .place = true}), 30);
    EXPECT_FALSE(animation.take_from_server({{20, 29}}));
    EXPECT_EQ(first_frame({}), 0);
    EXPECT_TRUE(animation.take_from_server({{80, 160}}));
    EXPECT_EQ(first_frame({}), -1);
    EXPECT_EQ(first_frame({.forward = true}), 10);
}

} // namespace
} // namespace welkin::game
