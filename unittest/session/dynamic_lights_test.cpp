#include "game/scenery.h"
#include "testserver/visitor.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <cmath>

namespace welkin::test {
namespace {

/// The player stands in a sealed hall.
struct DarkHall : testing::Test {
    explicit DarkHall(bool with_mod = true) : server({}, with_mod) {
        server.run("fill('probe:stone', vector.new(-8, 0, -8), vector.new(8, 5, 8))\n"
                   "fill('air', vector.new(-7, 1, -7), vector.new(7, 4, 7))\n"
                   "function spawn(x, y, z, item)\n"
                   "  local object = core.add_entity(vector.new(x, y, z), 'glow:carrier')\n"
                   "  if item then object:set_properties{is_visible = true, visual = 'item', textures = {item}} end\n"
                   "  return object\n"
                   "end");
    }

    /// Looks at the floor `ahead` nodes north of the player, and waits for it to show this level of light.
    static testing::AssertionResult floor_shows(Visitor& visitor, float ahead, float level,
                                                glm::vec3 color = {1, 1, 1}) {
        visitor.face(0, -glm::degrees(std::atan2(visitor.player().body.eye_height, ahead)));
        return visitor.sees(grey * lamplight(level, color), 2);
    }
    static glm::vec3 lamplight(float level, glm::vec3 color) {
        glm::vec3 light = 1.04F * color * world::LightCurve().sample(std::max(level, 0.0F) / 15);
        const float mean = (light.r + light.g + light.b) / 3;
        light.b += std::max(std::min(0.27F * mean, 0.042F - 0.13F * mean), 0.0F);
        return glm::min(light, 1.0F);
    }
    static float level_at(float distance, float luminance = 14) { return luminance * (1 - distance / 7.75F); }

    static constexpr float grey = 200;
    ProbeServer server;
};

TEST_F(DarkHall, ALightFallsOffByTheFormulaAndStopsAtAWall) {
    server.run("lamp = spawn(0, 2, 0) lamp:set_dynamic_light{level = 14}");
    Visitor ann(server, {"ann"});
    game::Play& play = ann.enter();
    EXPECT_EQ(server.run("return player('ann'):get_sky_support().dynamic_lights"), "true");
    for (const float ahead : {1.0F, 2.3F, 3.0F, 4.6F, 6.0F, 7.2F})
        EXPECT_TRUE(floor_shows(ann, ahead, level_at(std::hypot(ahead, 1.5F)))) << ahead;

    ASSERT_TRUE(ann.until([&] { return play.settled(); }));
    const std::size_t meshed = play.venue().scenery.terrain().blocks_meshed();
    server.run("lamp:move_to(vector.new(0, 2, 5.5), true)");
    EXPECT_TRUE(floor_shows(ann, 2, level_at(std::hypot(3.5F, 1.5F))));
    EXPECT_EQ(play.venue().scenery.terrain().blocks_meshed(), meshed);

    server.run("fill('probe:stone', vector.new(-7, 1, 4), vector.new(7, 4, 4))");
    EXPECT_TRUE(floor_shows(ann, 2, 0));
    ann.face(0, 0);
    EXPECT_TRUE(ann.sees({0, 0, 0}, 0)) << "the dark side of the wall";
    server.run("lamp:set_pos(vector.new(0, 2, 1)) lamp:set_dynamic_light{level = 12, color = '#ff0000'}");
    EXPECT_TRUE(floor_shows(ann, 2, level_at(std::hypot(1.0F, 1.5F), 12), {1, 0, 0}));
    server.run("lamp:remove()");
    EXPECT_TRUE(floor_shows(ann, 2, 0));
    EXPECT_TRUE(ann.until([&] { return play.venue().scenery.lights().registry().objects.empty(); }));

    Visitor bob(server, {"bob"});
    bob.enter();
    server.run("player('bob'):set_pos(vector.new(2, 0.5, 2)) player('bob'):set_wielded_item('glow:lamp')");
    EXPECT_TRUE(floor_shows(ann, 2, level_at(std::hypot(2.0F, 1.3F)))) << "what another player holds";
}

TEST_F(DarkHall, EntitiesAndParticlesTakeTheLight) {
    Visitor ann(server, {"ann"});
    ann.enter();
    ann.face(0, 0);
    server.run(
        "spawn(3, 2, 4):set_dynamic_light{level = 14, color = '#ff0000'}\n"
        "sign = spawn(0, 2, 4)\n"
        "sign:set_properties{is_visible = true, visual = 'sprite', textures = {'probe_grey.png'}, shaded = false}");
    const glm::vec3 light = lamplight(level_at(3), {1, 0, 0});
    EXPECT_TRUE(ann.sees(grey * light, 2));
    server.run("sign:remove() core.add_particle{pos = vector.new(0, 2, 4), size = 10, expirationtime = 100,"
               "texture = 'probe_grey.png'}");
    EXPECT_TRUE(ann.sees({grey * light.r / 1.04F, 0, 0}, 2));
}

struct DarkHallWithNoMod : DarkHall {
    DarkHallWithNoMod() : DarkHall(false) {}
};

TEST_F(DarkHallWithNoMod, HeldAndDroppedItemsGiveLight) {
    Visitor ann(server, {"ann"});
    ann.enter();
    server.run("player('ann'):set_wielded_item('glow:lamp')");
    EXPECT_TRUE(floor_shows(ann, 3, level_at(std::hypot(3.0F, 1.3F))));
    server.run("player('ann'):set_wielded_item('')");
    EXPECT_TRUE(floor_shows(ann, 3, 0));
    server.run("spawn(2, 2, 3, 'glow:lamp')");
    EXPECT_TRUE(floor_shows(ann, 3, level_at(2.5F)));
}

} // namespace
} // namespace welkin::test
