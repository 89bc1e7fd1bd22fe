#include "studio.h"

namespace welkin::game {
namespace {

using namespace test;
using particles::Blend;
using particles::ParticleDefinition;

/// Still, and a node wide, on the line along which a Booth looks.
ParticleDefinition patch(const std::string& color, double z, Blend blend = Blend::alpha) {
    return {{.position = {8, 8, z}, .lifetime = 9.9F, .size = 1}, {}, {"[fill:2x2:" + color, blend}};
}

/// Looks north from z = 0, at a grey wall.
struct Booth : Studio {
    explicit Booth(Plot plot = {}) {
        plot.fill({0, 0, 20}, {15, 15, 20}, stone);
        show(plot);
        viewpoint.eye = {8, 8, 0};
        wall = center_of(picture());
    }
    /// In place of any before.
    media::Pixel with(const std::vector<ParticleDefinition>& particles, double seconds = 0) {
        picture(0.1);
        picture(100);
        for (const ParticleDefinition& particle : particles)
            scenery.particles().swarm().add(particle);
        do
            picture();
        while (scenery.particles().loading());
        return center_of(picture(seconds));
    }

    glm::vec3 wall{};
};

glm::vec3 over(glm::vec3 behind, glm::vec3 color) {
    return glm::mix(behind, color, 128 / 255.0F);
}

TEST(Particles, TakeTheWarmStylesTintFromLamps) {
    Plot plot;
    plot.fill({}, {15, 15, 15}, air, 0, 0x88);
    const world::LightCurve curve;
    const content::NodeTable nodes = test_nodes();
    const glm::vec3 plain = particles::Lighting{plot.map, nodes, curve}.at({8, 8, 8}, 0);
    const glm::vec3 warm = particles::Lighting{plot.map, nodes, curve, 1, {}, nullptr, true}.at({8, 8, 8}, 0);
    EXPECT_TRUE(is_color(media::Pixel(255.0F * warm + 0.5F, 255), plain * 1.4F * glm::vec3(255, 216, 140)));
}

TEST(Particles, HalfClearOnesInARowLookTheSameInEitherOrderOfBirth) {
    Booth booth;
    const std::vector row{patch("#ff000080", 4), patch("#0000ff80", 5), patch("#ff000080", 6)};
    EXPECT_TRUE(is_color(booth.with(row), over(over(over(booth.wall, {255, 0, 0}), {0, 0, 255}), {255, 0, 0})));
    const media::Image first = booth.picture();
    booth.with({row.rbegin(), row.rend()});
    EXPECT_EQ(booth.picture(), first);
}

TEST(Particles, TakeTheirTurnAmongGlassAndWater) {
    const glm::vec3 yellow(255, 255, 0);
    for (const Id pane : {red_glass, water}) {
        Plot plot;
        plot.fill({4, 4, 8}, {12, 12, 8}, pane);
        Booth booth(plot);
        // Solid particles need no order, so they tell what the pane does to a colour.
        const glm::vec3 over_black(booth.with({patch("#000000", 10)}));
        const glm::vec3 over_yellow(booth.with({patch("#ffff00", 10)}));
        EXPECT_LT(over_yellow.r - over_black.r, 200);
        const glm::vec3 behind = over(booth.wall, over_yellow);
        EXPECT_TRUE(is_color(booth.with({patch("#ffff0080", 10)}), behind, 2));
        EXPECT_TRUE(is_color(booth.with({patch("#ffff0080", 6)}), over(booth.wall, yellow), 2));
        EXPECT_TRUE(is_color(booth.with({patch("#ffff0080", 6), patch("#ffff0080", 10)}), over(behind, yellow), 2));
    }
}

TEST(Particles, BlendInEachMode) {
    Booth booth;
    const glm::vec3 color(40, 80, 0);
    EXPECT_TRUE(is_color(booth.with({patch("#285000", 4, Blend::add)}), booth.wall + color));
    EXPECT_TRUE(is_color(booth.with({patch("#28500080", 4, Blend::subtract)}), booth.wall - color / 2.0F));
    EXPECT_TRUE(
        is_color(booth.with({patch("#285000", 4, Blend::screen)}), color + booth.wall * (1.0F - color / 255.0F)));
    EXPECT_TRUE(is_color(booth.with({patch("#28500090", 4, Blend::clip), patch("#ff000080", 5)}), color));
    EXPECT_TRUE(is_color(booth.with({patch("#28500070", 4, Blend::clip)}), booth.wall));
    EXPECT_TRUE(
        is_color(booth.with({patch("#285000", 4, Blend::add), patch("#00000080", 5)}), over(booth.wall, {}) + color));
    EXPECT_TRUE(is_color(booth.with({patch("#285000", 22)}), booth.wall));
}

TEST(Particles, FadeAndShrinkOverTheirLife) {
    Booth booth;
    ParticleDefinition particle = patch("#ff0000", 4);
    particle.texture.alpha.to = 0;
    EXPECT_TRUE(is_color(booth.with({particle}, 5), over(booth.wall, {255, 0, 0}), 2));
    particle.motion.position.x += 0.3;
    particle.texture.scale.to = {0, 1};
    EXPECT_TRUE(is_color(booth.with({particle}), {255, 0, 0}));
    EXPECT_TRUE(is_color(center_of(booth.picture(5)), booth.wall));
}

TEST(Particles, TakeTheWorldsLightAndFog) {
    Plot plot;
    plot.put({8, 8, 4}, air, 0, 0x55);
    Booth booth(plot);
    const world::LightCurve curve;
    ParticleDefinition particle = patch("#ffffff", 4);
    EXPECT_TRUE(is_color(booth.with({particle}), glm::vec3(curve.brightness[5])));
    particle.traits.glow = 4;
    EXPECT_TRUE(is_color(booth.with({particle}), glm::vec3(curve.brightness[9])));

    booth.viewpoint.view.range = 20;
    const glm::vec3 horizon(0x90, 0xd3, 0xf6);
    EXPECT_TRUE(is_color(booth.with({patch("#000000", 14)}), horizon * horizon / horizon.b / 2.0F));
}

TEST(Particles, OfANodeShowItsTile) {
    Booth booth;
    ParticleDefinition crumb = patch("#ff00ff", 4);
    crumb.traits.node = {stone};
    EXPECT_TRUE(is_color(booth.with({crumb}), glm::vec3(200)));
    crumb.traits.node = {air};
    EXPECT_TRUE(is_color(booth.with({crumb}), booth.wall));
}

} // namespace
} // namespace welkin::game
