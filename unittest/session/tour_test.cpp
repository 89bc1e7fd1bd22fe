// One visit that touches everything a server can say. It runs live, and from a recording of a protocol-53 server.
#include "game/conversation.h"
#include "net/udp_transport.h"
#include "recording/recording.h"
#include "testserver/visitor.h"

#include "support/files.h"

namespace welkin::test {
namespace {

using RunOnServer = std::function<void(const std::string&)>;

const glm::vec3 day_sky(0x61, 0xb5, 0xf5);

void check_definitions(const game::Content& content) {
    const content::NodeTable& nodes = content.appearance->nodes();
    const content::NodeDefinition& slab = nodes[nodes.find("probe:slab").value()];
    EXPECT_EQ(slab.tiles[5].texture, "probe_grey.png");
    EXPECT_EQ(slab.param2, content::Param2::facedir);
    EXPECT_EQ(slab.groups["waterloggable"], -1);
    EXPECT_EQ(slab.node_box.fixed.at(0).max, glm::vec3(0.5, 0, 0.5));

    const content::ItemDefinition* pick = content.items->find("probe:old_pick");
    ASSERT_NE(pick, nullptr);
    EXPECT_EQ(pick->wield_image.texture, "probe_grey.png");
    EXPECT_EQ(pick->range, 7);
    EXPECT_EQ(pick->tool.value().digging.at(0).seconds_by_rating.at(2), 1.5F);
    EXPECT_EQ(pick->tool.value().damage.at("fleshy"), 3);
}

void tour_layer_calls(Visitor& ann, const RunOnServer& run) {
    ann.face(0, 45);
    ASSERT_TRUE(ann.sees(day_sky));
    run("p = player('ann') base = p:add_sky_layer{visual = 'flat', color = '#804020'}");
    ASSERT_TRUE(ann.sees({128, 64, 32}));
    run("top = p:add_sky_layer{visual = 'flat', color = {r = 0, g = 0, b = 1, a = 0.25}}");
    ASSERT_TRUE(ann.sees({96, 48, 24 + 63.75}));
    run("assert(p:replace_sky_layer(top, {visual = 'flat', color = '#102030', blending = 'additive'}))");
    ASSERT_TRUE(ann.sees({144, 96, 80}));
    run("assert(p:replace_sky_layer(top, {visual = 'flat', color = '#ff8000', blending = 'multiply'}))");
    ASSERT_TRUE(ann.sees({128, 32.1, 0}));
    run("assert(p:remove_sky_layer(base, 0.2) and not p:get_sky_layer(base))");
    ASSERT_TRUE(ann.sees(day_sky * glm::vec3(1, 128.0 / 255, 0)));
    run("assert(p:remove_sky_layer(top) and not p:remove_sky_layer(top))");
    ASSERT_TRUE(ann.sees(day_sky));
}

void tour_visuals(Visitor& ann, const RunOnServer& run) {
    run("function of(color) return 'probe_white.png^[multiply:' .. color end\n"
        "function show(spec) p:reset_sky_layers() return p:add_sky_layer(spec) end\n"
        "show{visual = 'box', textures = {of'#010101', of'#020202', of'#ff0000', of'#00ff00', of'#0000ff', "
        "of'#ffff00'}}");
    for (const auto& [yaw, color] :
         {std::pair{270.0F, glm::vec3(255, 0, 0)}, {90, {0, 255, 0}}, {180, {0, 0, 255}}, {0, {255, 255, 0}}}) {
        ann.face(yaw, 20);
        ASSERT_TRUE(ann.sees(color)) << "box, at yaw " << yaw;
    }

    // A quarter turn about +X takes +Y to +Z, so seven eighths leave a sprite from +Z half way up.
    ann.face(0, 45);
    run("show{visual = 'sprite', textures = {of'#ff00ff'}, orbit_axis = vector.new(1, 0, 0), orbital_offset = 0.875}");
    ASSERT_TRUE(ann.sees({255, 0, 255}));
    // u = (sin 45° + 1) / 2 lies between the middles of the last two of four texels.
    run("show{visual = 'gradient', textures = {'[combine:4x1:3,0=probe_white.png^[noalpha'}}");
    ASSERT_TRUE(ann.sees(glm::vec3(255 * ((std::sqrt(0.5) + 1) / 2 * 4 - 2.5))));
    run("show{visual = 'stars', count = 3000, size = 0.4, seed = 1, color = '#00ffff'}");
    ASSERT_TRUE(ann.sees({0, 255, 255}));
    run("show{visual = 'mesh_center', mesh = 'probe_tetrahedron.obj', textures = {of'#c08040'}}");
    ASSERT_TRUE(ann.sees({192, 128, 64}));
    run("p:add_sky_layer{visual = 'mesh', mesh = 'probe_tetrahedron.obj', textures = {of'#4080c0'}, size = 0.6,"
        " angle = vector.dir_to_rotation(vector.new(0, 1, 1))}");
    ASSERT_TRUE(ann.sees({64, 128, 192}));
}

void tour_world(Visitor& ann, const RunOnServer& run) {
    // The world hides both meshes, and they are back when it goes.
    const glm::vec3 daylight(0.96F, 0.96F, 1.058F);
    run("fill('probe:stone', vector.new(0, 7, 5), vector.new(0, 7, 5))");
    ann.face(0, 46);
    ASSERT_TRUE(ann.until([&] { return std::abs(center_of(ann.picture()).r - center_of(ann.picture()).g) < 2; }));
    run("core.remove_node(vector.new(0, 7, 5))");
    ASSERT_TRUE(ann.sees({64, 128, 192}));

    ann.face(0, -60);
    ASSERT_TRUE(ann.sees(200.0F * glm::min(daylight, 1.0F)));
    run("core.set_timeofday(0)");
    const glm::vec3 night(0.135F, 0.135F, 0.2495F);
    ASSERT_TRUE(ann.sees(200.0F * (night + glm::vec3(0, 0, 0.0195F))));
    run("show{visual = 'flat', light = {r = 0.5, g = 0.5, b = 0.5}, color = '#123456'}");
    ASSERT_TRUE(ann.sees(200.0F * (night + 0.5F)));
    run("p:reset_sky_layers() p:override_day_night_ratio(0.6)");
    ASSERT_TRUE(ann.sees(200.0F * glm::vec3(0.56F, 0.56F, 0.666F)));

    run("p:set_sky{type = 'plain', base_color = '#402060'} p:set_stars{visible = false} p:set_look_vertical(-0.5)");
    ASSERT_TRUE(ann.sees({64, 32, 96}));
    run("p:set_properties{eye_height = 1.25} p:set_physics_override{jump = 2} core.chat_send_all('Grüße 🌙')");
    game::Play& play = *ann.session().play();
    ASSERT_TRUE(ann.until(
        [&] { return play.avatar().player().body.eye_height == 1.25F && play.avatar().player().physics.jump == 2; }));
    ASSERT_TRUE(ann.until([&] {
        const std::vector<std::string> lines = play.conversation().take_lines();
        return std::count(lines.begin(), lines.end(), "Grüße 🌙") == 1;
    }));
}

void tour(Visitor& ann, const RunOnServer& run) {
    check_definitions(ann.enter().venue().content);
    ASSERT_NO_FATAL_FAILURE(tour_layer_calls(ann, run));
    ASSERT_NO_FATAL_FAILURE(tour_visuals(ann, run));
    ASSERT_NO_FATAL_FAILURE(tour_world(ann, run));
}

TEST(Tour, OnARealServer) {
    ProbeServer server;
    Recording recording;
    Visitor ann(std::make_unique<Recorder>(net::connect_udp("127.0.0.1", server.port()), recording), {"ann"});
    ASSERT_NO_FATAL_FAILURE(tour(ann, [&](const std::string& lua) {
        recording.emplace_back();
        server.run(lua);
    }));
    if (const char* file = std::getenv("WELKIN_RECORD_TOUR"))
        platform::write_file(file, pack_recording(with_our_media_only(recording)));
}

TEST(Tour, FromARecordingOfProtocol53) {
    Recording recording = unpack_recording(platform::read_file(unittest_folder() / "session/tour_53.zst"));
    Visitor ann(std::make_unique<Replayer>(recording), {"ann"});
    tour(ann, [&](const std::string&) {
        ann.step();
        ASSERT_FALSE(recording.empty()) << "the tour has changed: record it again, as doc/testing.md says";
        recording.pop_front();
    });
    EXPECT_EQ(ann.session().protocol(), 53);
}

} // namespace
} // namespace welkin::test
