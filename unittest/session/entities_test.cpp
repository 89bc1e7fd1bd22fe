#include "game/entities/cast.h"
#include "game/inventories/inventories.h"
#include "testserver/visitor.h"

namespace welkin::test {
namespace {

TEST(Entities, FollowTheServerAndCarryThePlayer) {
    ProbeServer server;
    Visitor ann(server, {"ann"});
    const game::Play& play = ann.enter();
    ann.face(0, 0);
    server.run(
        "p = player('ann') e = core.add_entity(vector.new(0, 2, 3), '__builtin:item', 'probe:stone')\n"
        "e:get_luaentity().on_step = function() end e:set_acceleration(vector.zero()) e:set_velocity(vector.zero())\n"
        "e:set_pos(vector.new(0, 2, 3))\n"
        "e:set_properties{visual = 'sprite', textures = {'probe_white.png'}, glow = 14, automatic_rotate = 0,\n"
        "    visual_size = vector.new(2, 2, 2), nametag = 'Blob'} e:set_texture_mod('^[multiply:#ff8000')");
    EXPECT_TRUE(ann.sees({255, 128, 0}));
    ASSERT_EQ(play.cast().name_tags().size(), 1U);
    EXPECT_EQ(play.cast().name_tags()[0].text, "Blob");

    // A message with a number that isn't finite is lost, and nothing else.
    server.run("pcall(e.set_sprite, e, {x = 0, y = 0}, 2, math.huge) e:set_texture_mod('^[multiply:#0080ff')");
    EXPECT_TRUE(ann.sees({0, 128, 255}));

    server.run("p:set_attach(e, '', vector.new(10, 0, 0)) e:set_pos(vector.new(4, 5, 6))");
    EXPECT_TRUE(ann.until([&] { return glm::distance(play.avatar().player().position, glm::dvec3(5, 5, 6)) < 0.01; }));
    server.run("p:set_detach() e:remove()");
    EXPECT_TRUE(
        ann.until([&] { return play.avatar().player().on_ground() && play.venue().objects.all().size() == 1; }));
}

TEST(Entities, ThePlayerSeesTheirItemOrThemselves) {
    ProbeServer server;
    Visitor ann(server, {"ann"});
    const game::Play& play = ann.enter();
    server.run("p = player('ann') p:get_inventory():set_stack('main', 3, 'probe:stone')\n"
               "p:set_sky{type = 'plain', base_color = '#ff0000'} p:set_sun{visible = false}\n"
               "p:set_properties{textures = {'probe_white.png^[multiply:#00ff00'}, glow = 14}");
    ann.controls.pressed = {game::slot_action(2)};
    EXPECT_TRUE(ann.until([&] { return play.inventories().wielded().name == "probe:stone"; }));
    EXPECT_TRUE(eventually([&] { return server.run("return p:get_wield_index()") == "3"; }));

    ann.face(0, 60);
    const auto sees_item = [&] { return ann.picture().at(140, 95).g > 50; };
    EXPECT_TRUE(ann.sees({255, 0, 0}));
    EXPECT_TRUE(ann.until(sees_item));
    server.run("p:hud_set_flags{wielditem = false}");
    EXPECT_TRUE(ann.until([&] { return !sees_item(); }));

    ann.face(0, 0);
    ann.controls.pressed = {game::Action::camera_mode};
    EXPECT_TRUE(ann.sees({0, 255, 0}));
}

} // namespace
} // namespace welkin::test
