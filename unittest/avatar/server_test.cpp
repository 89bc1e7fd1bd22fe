#include "net/udp_transport.h"
#include "testserver/test_window.h"
#include "testserver/visitor.h"

namespace welkin::test {
namespace {

using game::Action;

struct OnAServer : testing::Test {
    OnAServer() { server.run("p = player('ann')"); }
    bool server_finds(const std::string& condition) {
        return ann.until([&] { return server.run("return " + condition) == "true"; });
    }

    ProbeServer server{{{"enable_damage", "true"}}};
    Visitor ann{server, {"ann"}};
    const game::Avatar& avatar = ann.enter().avatar();
};

TEST_F(OnAServer, ModsSeeEveryKeyAndTheOverriddenPace) {
    ann.face(0, 0);
    server.run("p:set_physics_override{speed = 0.05}");
    ASSERT_TRUE(ann.until([&] { return avatar.player().physics.speed < 1; }));
    ann.controls.held = {Action::forward, Action::aux1, Action::zoom, Action::dig, Action::place};
    EXPECT_TRUE(server_finds("p:get_player_control_bits() == 1 + 32 + 128 + 256 + 512"));
    EXPECT_TRUE(server_finds("math.abs(p:get_velocity().z - 0.2) < 0.002"));
    ann.controls.held = {Action::backward, Action::left, Action::jump, Action::sneak};
    EXPECT_TRUE(server_finds("p:get_player_control_bits() == 2 + 4 + 16 + 64"));
    // Servers before 5.10 have no such field.
    EXPECT_EQ(server.run("return math.abs((p:get_player_control().movement_x or -0.707) + 0.707) < 0.01"), "true");
}

TEST_F(OnAServer, FlightTakesThePrivilege) {
    ann.session().options().moving.modes.fly = true;
    EXPECT_FALSE(avatar.modes().fly);
    server.run("core.set_player_privs('ann', {interact = true, fly = true})");
    ann.controls.held = {Action::jump};
    EXPECT_TRUE(server_finds("p:get_pos().y > 4"));
}

TEST_F(OnAServer, AFallHurtsAndTheDeadLieStill) {
    ASSERT_TRUE(ann.until([&] { return avatar.health() == 20; }));
    server.run("p:set_pos(vector.new(0, 10.5, 0))");
    EXPECT_TRUE(server_finds("p:get_hp() == 14"));
    EXPECT_TRUE(ann.until([&] { return avatar.health() == 14; }));

    server.run("p:set_hp(0)");
    ASSERT_TRUE(ann.until([&] { return avatar.is_dead(); }));
    ann.controls.held = {Action::forward};
    ann.step();
    EXPECT_EQ(avatar.state().keys, game::Keys());
}

TEST_F(OnAServer, TheServerShapesTheView) {
    server.run("p:set_properties{zoom_fov = 10} p:set_eye_offset(vector.new(0, 5, 0), vector.zero())");
    ann.controls.held = {Action::zoom};
    ASSERT_TRUE(ann.until([&] { return avatar.state().widest_fov < 0.3 && avatar.head().y > 2.5; }));
    EXPECT_NEAR(avatar.head().y, 0.5 + 1.625 + 0.5, 1e-3);
    EXPECT_GT(avatar.state().range, 100);
    server.run("p:set_fov(100)");
    EXPECT_TRUE(ann.until([&] { return avatar.state().widest_fov > 2; }));
}

/// Holds back what the server says while `lags`.
struct LaggingLink : net::Transport {
    explicit LaggingLink(std::uint16_t port) : inner(net::connect_udp("127.0.0.1", port)) {}
    void send(net::Outgoing packet) override {
        frames_since_report *= !packet.bytes.starts_with(std::string("\0\x23", 2));
        inner->send(std::move(packet));
    }
    std::vector<std::string> receive() override {
        ++frames_since_report;
        return lags ? std::vector<std::string>() : inner->receive();
    }

    std::unique_ptr<net::Transport> inner;
    bool lags = false;
    int frames_since_report = 0;
};

TEST(OnASlowLink, StandingStillDoesNotUndoATeleport) {
    ProbeServer server(settings::Config{{"disable_anticheat", "false"}});
    auto owned = std::make_unique<LaggingLink>(server.port());
    LaggingLink& link = *owned;
    Visitor ann(std::move(owned), {"ann"});
    ann.enter();
    ASSERT_TRUE(ann.until([&] { return link.frames_since_report > 50; }));
    link.lags = true;
    server.run("player('ann'):set_pos(vector.new(0, 100, 0))");
    ASSERT_TRUE(ann.until([&] { return link.frames_since_report > 70; }));
    EXPECT_EQ(server.run("return player('ann'):get_pos().y"), "100");
}

TEST(InAWindow, ADoubleTapFliesAndTheServerKnowsTheSize) {
    ProbeServer server(settings::Config{{"default_privs", "interact, fly"}});
    settings::Settings settings = small_settings({320, 200});
    settings.game.moving.double_tap_flies = true;
    TestWindow window(server.port(), {"ann"}, settings);
    EXPECT_TRUE(window.until([&] {
        // A stall between the two would make them single taps.
        if (window.session().options().moving.modes.fly)
            return true;
        hands::tap(SDL_SCANCODE_SPACE);
        hands::tap(SDL_SCANCODE_SPACE);
        return false;
    }));
    if (server.run("return core.get_player_window_information") == "nil")
        return;
    EXPECT_TRUE(window.until([&] {
        return server.run("local window = core.get_player_window_information('ann')\n"
                          "return window and window.size.x + math.floor(window.max_formspec_size.y)") == "323";
    }));
}

} // namespace
} // namespace welkin::test
