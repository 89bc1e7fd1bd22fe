#include "game/acting/actions.h"
#include "game/forms/forms.h"
#include "game/inventories/inventories.h"
#include "game/scenery.h"
#include "testserver/visitor.h"

namespace welkin::test {
namespace {

using game::Action;

constexpr glm::ivec3 ahead(0, 2, 3);
constexpr glm::ivec3 in_front(0, 2, 2);

/// Ann stands at the origin and looks north, at `ahead`.
struct Acting : testing::Test {
    Acting() {
        server.run("ann = player('ann') ahead = vector.new(0, 2, 3) in_front = vector.new(0, 2, 2)");
        ann.face(0, 0);
    }
    ~Acting() override {
        EXPECT_EQ(server.run("return workshop.cheats()"), "");
        for (const char* complaint : {"tried to access", "attempted to interact", "tried to interact"})
            EXPECT_EQ(server.server().log().find(complaint), std::string::npos) << complaint;
    }

    world::Node shown(glm::ivec3 position) const { return play.venue().scenery.terrain().map().node(position); }
    std::string shown_name(glm::ivec3 position) const {
        return play.venue().content.appearance->nodes()[shown(position).content].name;
    }
    bool shows(glm::ivec3 position, const std::string& name) {
        return ann.until([&] { return shown_name(position) == name; });
    }
    bool server_finds(const std::string& condition) {
        return ann.until([&] { return server.run("return " + condition) == "true"; });
    }
    /// Waits for them, and starts a new list.
    testing::AssertionResult server_notes(const std::string& events) {
        const bool noted = server_finds("workshop.events() == '" + events + "'");
        return testing::AssertionResult(noted)
               << server.run("local was = workshop.events() workshop.forget() return was");
    }

    void put_ahead(const std::string& name) {
        server.run("core.set_node(ahead, {name = '" + name + "'})");
        ASSERT_TRUE(shows(ahead, name));
        ann.step();
    }
    void hold(const std::string& name, const std::string& lua_for_meta = "") {
        const std::string mark = std::to_string(++items_given);
        server.run("local stack = ItemStack('" + name + "') local meta = stack:get_meta() " + lua_for_meta +
                   " meta:set_string('mark', '" + mark + "') stack:set_count(50) ann:set_wielded_item(stack)");
        ASSERT_TRUE(ann.until([&] { return play.inventories().wielded().meta("mark") == mark; }));
    }
    void click(Action action) {
        ann.controls.pressed = {action};
        ann.step();
    }
    void press(Action action) {
        ann.controls.held.add(action);
        click(action);
    }
    void release() {
        ann.controls.held = {};
        ann.step();
    }
    bool is_cracking() const { return play.actions().marks()->cracks.has_value(); }

    ProbeServer server{settings::Config{{"enable_damage", "true"}, {"disable_anticheat", "false"}}};
    Visitor ann{server, {"ann"}};
    game::Play& play = ann.enter();
    const game::Target& target = play.actions().target();
    int items_given = 0;
};

TEST_F(Acting, DefinitionsArriveWhole) {
    const game::Content& content = play.venue().content;
    const content::NodeTable& nodes = content.appearance->nodes();
    const content::NodeDefinition& bell = nodes[*nodes.find("workshop:bell")];
    EXPECT_EQ(std::tuple(bell.damage_per_second, bell.drowning, bell.dig_prediction),
              std::tuple(3, 2, "workshop:clay"));
    EXPECT_EQ(bell.sound_footstep.name + bell.sound_dig.name + bell.sound_dug.name, "tapclangcrash");
    EXPECT_EQ(bell.sound_dug.gain, 0.5F);
    if (server.run("return ItemStack('').get_wear_bar_params ~= nil") != "true")
        return;
    const std::optional<content::WearBar>& bar = (*content.items)["workshop:paw"].wear_bar;
    ASSERT_TRUE(bar && bar->blends);
    EXPECT_EQ(bar->stops.at(1), content::Color(0, 0, 255, 255));
}

TEST_F(Acting, DigsAsToolsMetadataAndTheHandListAllow) {
    put_ahead("workshop:rock");
    press(Action::dig);
    EXPECT_TRUE(server_notes("punch rock"));
    EXPECT_FALSE(is_cracking()) << "the bare hand gets nowhere";
    release();

    hold("probe:pick");
    press(Action::dig);
    EXPECT_TRUE(is_cracking());
    EXPECT_TRUE(ann.until([&] { return !play.venue().scenery.particles().swarm().particles().empty(); }));
    ASSERT_TRUE(shows(ahead, "air"));
    EXPECT_FALSE(is_cracking());
    EXPECT_TRUE(server_finds("core.get_node(ahead).name == 'air' and ann:get_wielded_item():get_wear() > 0"));
    release();

    put_ahead("workshop:clay");
    hold("probe:pick", "meta:set_tool_capabilities{groupcaps = {crumbly = {times = {0.1}, maxlevel = 1}}}");
    press(Action::dig);
    EXPECT_TRUE(server_finds("core.get_node(ahead).name == 'air'"));
    release();

    put_ahead("workshop:clay");
    hold("workshop:twig");
    server.run("local inventory = ann:get_inventory() inventory:set_size('hand', 1)\n"
               "inventory:set_stack('hand', 1, 'workshop:paw')");
    EXPECT_TRUE(ann.until([&] { return !target.node(); })) << "the paw is too short";
    hold("probe:pick");
    press(Action::dig);
    EXPECT_TRUE(server_finds("core.get_node(ahead).name == 'air'"));
}

TEST_F(Acting, DigsThroughARowWithoutUpsettingTheAnticheat) {
    hold("probe:pick", "meta:set_float('range', 16) "
                       "meta:set_tool_capabilities{groupcaps = {crumbly = {times = {0.15}, maxlevel = 1}}}");
    server.run(
        "fill('workshop:clay', in_front, vector.new(0, 2, 13)) fill('workshop:twig', ahead, vector.new(0, 2, 6))");
    press(Action::dig);
    // The pick's own range is 7, and only newer servers let metadata change it.
    server.run("last = core.features.item_meta_range and vector.new(0, 2, 13) or vector.new(0, 2, 7)");
    EXPECT_TRUE(server_finds("#core.find_nodes_in_area(in_front, last, {'workshop:clay', 'workshop:twig'}) == 0"));
    EXPECT_TRUE(ann.until([&] { return !target.node(); }));
}

TEST_F(Acting, WhatIsRefusedGoesBackToTheServersMap) {
    put_ahead("workshop:fixed");
    click(Action::dig);
    EXPECT_EQ(shown_name(ahead), "air");
    EXPECT_TRUE(shows(ahead, "workshop:fixed"));

    hold("workshop:unwanted");
    click(Action::place);
    EXPECT_EQ(shown_name(in_front), "workshop:unwanted");
    EXPECT_TRUE(shows(in_front, "air"));
    EXPECT_TRUE(server_notes("refuse dig, refuse place"));

    // As when the server has just taken the item away: it then answers nothing.
    game::Predictions silent(play.venue());
    silent.show(in_front, shown(ahead));
    silent.advance(game::Predictions::seconds_of_patience);
    EXPECT_TRUE(shows(in_front, "air"));
}

TEST_F(Acting, PredictsTheNodeThatTheServerPlaces) {
    put_ahead("probe:stone");
    const auto place_and_compare = [&](glm::ivec3 position, const std::string& name) {
        click(Action::place);
        const std::string where = "vector.new(" + std::to_string(position.x) + "," + std::to_string(position.y) + "," +
                                  std::to_string(position.z) + ")";
        const std::string param2 = std::to_string(shown(position).param2);
        EXPECT_EQ(shown_name(position), name);
        EXPECT_TRUE(server_finds("core.get_node(" + where + ").name == '" + name + "'"));
        EXPECT_EQ(server.run("return core.get_node(" + where + ").param2"), param2) << name;
    };
    hold("workshop:torch");
    place_and_compare(in_front, "workshop:torch");
    hold("workshop:sign");
    ann.face(0, -40);
    place_and_compare({0, 1, 2}, "workshop:sign");
    hold("workshop:oven", "meta:set_int('palette_index', 96)");
    ann.face(90, -40);
    place_and_compare({-2, 1, 0}, "workshop:oven");

    ann.face(0, -89);
    click(Action::place);
    EXPECT_EQ(shown_name({0, 1, 0}), "air") << "that is where Ann stands";

    ann.face(180, -24);
    press(Action::place);
    EXPECT_TRUE(
        server_finds("#core.find_nodes_in_area(vector.new(0, 1, -4), vector.new(0, 2, -1), 'workshop:oven') > 1"));
    EXPECT_EQ(server.run("return core.get_node(vector.new(0, 1, 0)).name"), "air");
}

TEST_F(Acting, ClicksNodesUnlessSneaking) {
    put_ahead("workshop:bell");
    hold("workshop:clay");
    server.run("core.get_meta(ahead):set_string('infotext', 'Ring me')");
    EXPECT_TRUE(ann.until([&] { return play.actions().info_text() == "Ring me"; }));
    click(Action::place);
    EXPECT_EQ(shown_name(in_front), "air");
    EXPECT_TRUE(server_notes("ring"));

    server.run("core.get_meta(ahead):from_table{fields = {formspec = 'size[2,2]', infotext = 'A form'}}");
    EXPECT_TRUE(ann.until([&] { return play.actions().info_text() == "A form"; }));
    press(Action::sneak);
    click(Action::place);
    EXPECT_FALSE(play.forms().shown());
    EXPECT_TRUE(server_finds("core.get_node(in_front).name == 'workshop:clay'"));
    release();

    server.run("core.remove_node(in_front)");
    EXPECT_TRUE(shows(in_front, "air"));
    click(Action::place);
    EXPECT_TRUE(play.forms().shown());
    EXPECT_TRUE(server_notes("ring"));
}

TEST_F(Acting, PunchesClicksAndUsesThings) {
    hold("workshop:wand");
    click(Action::dig);
    click(Action::place);
    put_ahead("workshop:clay");
    click(Action::dig);
    EXPECT_TRUE(server_notes("use nothing, secondary nothing, use node"));

    hold("probe:pick", "meta:set_tool_capabilities{full_punch_interval = 0.01, damage_groups = {fleshy = 3}}");
    server.run("dummy = core.add_entity(in_front, 'workshop:dummy')");
    ASSERT_TRUE(ann.until([&] { return play.actions().points_at_object(); }));
    EXPECT_EQ(play.actions().info_text(), "A dummy");
    click(Action::dig);
    EXPECT_EQ(play.venue().objects.find(target.object()->id)->health, 997);
    click(Action::place);
    EXPECT_TRUE(server_notes("hit 3, pat"));

    server.run("dummy:set_properties{pointable = false}");
    EXPECT_TRUE(ann.until([&] { return target.node() != nullptr; }));
    if (server.run("return core.features.item_specific_pointabilities") != "true")
        return;
    server.run("dummy:set_properties{pointable = true}");
    put_ahead("workshop:rock");
    ASSERT_TRUE(ann.until([&] { return play.actions().points_at_object(); }));
    hold("workshop:wand");
    EXPECT_FALSE(target.node() || target.object());
}

TEST_F(Acting, NeedsLifeThePrivilegeAndAViewAhead) {
    put_ahead("workshop:twig");
    const auto try_everything = [&] {
        click(Action::dig);
        click(Action::place);
        EXPECT_EQ(shown_name(ahead), "workshop:twig");
    };
    click(Action::camera_mode);
    EXPECT_TRUE(target.node()) << "from behind";
    click(Action::camera_mode);
    try_everything();
    click(Action::camera_mode);
    ASSERT_TRUE(ann.until([&] { return server.server().log().find("activates") != std::string::npos; }));

    server.run("core.set_player_privs('ann', {})");
    ASSERT_TRUE(ann.until([&] { return !play.venue().has_privilege("interact"); }));
    try_everything();
    server.run("core.set_player_privs('ann', {interact = true}) ann:set_hp(0)");
    ASSERT_TRUE(ann.until([&] { return play.venue().has_privilege("interact") && play.avatar().is_dead(); }));
    try_everything();
}

} // namespace
} // namespace welkin::test
