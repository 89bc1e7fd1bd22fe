#include "game/scenery.h"
#include "net/udp_transport.h"
#include "recording/recording.h"
#include "testserver/visitor.h"

#include <fmt/core.h>

#include <csignal>

namespace welkin::test {
namespace {

/// Debian's client, on a display of its own.
class StockClient {
public:
    StockClient(const ProbeServer& server, const std::string& name) {
        std::string display;
        eventually([&] { return (display = platform::read_file(home_ / "display")).ends_with('\n'); });
        platform::write_file(home_ / "client.conf",
                             "enable_sound = false\nfps_max = 5\nfps_max_unfocused = 5\nviewing_range = 20\n"
                             "screen_w = 64\nscreen_h = 64\nserverlist_url =\nupdate_information_url =\n");
        client_.emplace(std::vector<std::string>{"/usr/games/minetest", "--go", "--address", "127.0.0.1", "--port",
                                                 std::to_string(server.port()), "--name", name, "--config",
                                                 home_ / "client.conf"},
                        home_ / "log",
                        std::map<std::string, std::string>{{"HOME", home_.path()},
                                                           {"DISPLAY", ':' + display.substr(0, display.find('\n'))}});
    }

    std::string log() const { return platform::read_file(home_ / "log"); }

private:
    platform::ScratchFolder home_;
    platform::ChildProcess display_{{"sh", "-c", "exec Xvfb -displayfd 1 -nolisten tcp -screen 0 64x64x24 2>/dev/null"},
                                    home_ / "display"};
    std::optional<platform::ChildProcess> client_;
};

bool mentions(const Recording& recording, std::string_view text) {
    return std::any_of(recording.begin(), recording.end(),
                       [text](const std::string& packet) { return packet.find(text) != std::string::npos; });
}

TEST(Players, EachGetsOnlyTheirOwnSkyBesideAStockClient) {
    ProbeServer server;
    const StockClient stock(server, "stock");
    Recording to_ann;
    Recording to_bob;
    Visitor ann(std::make_unique<Recorder>(net::connect_udp("127.0.0.1", server.port()), to_ann), {"ann"});
    Visitor bob(std::make_unique<Recorder>(net::connect_udp("127.0.0.1", server.port()), to_bob), {"bob"});
    ann.enter();
    bob.enter();
    ASSERT_TRUE(eventually([&] { return server.is_connected("stock"); })) << stock.log();

    server.run("for name, color in pairs{ann = '#ff0011', bob = '#00ff22', stock = '#0000ff'} do\n"
               "  player(name):add_sky_layer{visual = 'gradient', textures = {'probe_white.png^[multiply:' .. color}}\n"
               "end");
    ann.face(0, 45);
    bob.face(0, 45);
    EXPECT_TRUE(ann.sees({255, 0, 17}));
    EXPECT_TRUE(bob.sees({0, 255, 34}));

    // Long enough for the fallback to have gone to the stock client, and for anything stray to have arrived.
    server.run(
        "for _, p in ipairs(core.get_connected_players()) do p:add_sky_layer{visual = 'flat', lifetime = 3} end");
    EXPECT_TRUE(ann.sees({255, 255, 255}));
    EXPECT_TRUE(ann.sees({255, 0, 17}));
    EXPECT_TRUE(bob.sees({0, 255, 34}));
    EXPECT_TRUE(mentions(to_ann, "#ff0011") && mentions(to_bob, "#00ff22"));
    EXPECT_FALSE(mentions(to_ann, "#00ff22") || mentions(to_ann, "#0000ff") || mentions(to_bob, "#ff0011"));
    EXPECT_TRUE(server.is_connected("stock")) << stock.log();
    EXPECT_EQ(
        server.run("return player('ann'):get_sky_support().layers and not player('stock'):get_sky_support().layers"),
        "true");
}

TEST(Players, LayersAddedOnJoiningAreInTheFirstPicture) {
    ProbeServer server;
    // Enough of them that the snapshot is split, both by the mod and by the transport.
    server.run("function on_join(p)\n"
               "  for i = 1, 200 do\n"
               "    p:add_sky_layer{visual = 'sprite', textures = {'probe_white.png' .. ('^[transformFX'):rep(40)}}\n"
               "  end\n"
               "  p:add_sky_layer{visual = 'flat', color = '#c01080', hide_indoors = false}\n"
               "end");
    Visitor ann(server, {"ann"});
    ASSERT_TRUE(eventually([&] { return ann.step(); }));
    EXPECT_TRUE(is_color(ann.picture().at(80, 5), {192, 16, 128}));
}

/// Holds back the hello until it is told to let go.
struct SlowHello : Recorder {
    using Recorder::Recorder;
    void send(net::Outgoing packet) override {
        if (packet.bytes.find("sky_layers_hello") == std::string::npos)
            Recorder::send(std::move(packet));
        else
            hello = std::move(packet);
    }
    net::Outgoing hello;
};

TEST(Players, ALateHelloUndoesTheFallback) {
    ProbeServer server;
    server.run("function on_join(p)\n"
               "  p:set_sky{type = 'plain', base_color = '#000080'}\n"
               "  p:add_sky_layer{visual = 'flat', color = '#400000', blending = 'additive'}\n"
               "end");
    Recording received;
    auto transport = std::make_unique<SlowHello>(net::connect_udp("127.0.0.1", server.port()), received);
    SlowHello& slow = *transport;
    Visitor ann(std::move(transport), {"ann"});
    const skyscape::Skyscape& sky = ann.enter().venue().scenery.sky();
    ann.face(0, 45);
    ASSERT_TRUE(ann.sees({64, 0, 128}));
    ASSERT_FALSE(sky.has_snapshot());

    slow.Recorder::send(slow.hello);
    ASSERT_TRUE(
        ann.until([&] { return sky.has_snapshot() && sky.legacy().look.sky->base_color.r == 0 && !sky.loading(); }));
    EXPECT_TRUE(ann.sees({64, 0, 128}));
}

TEST(Players, LegacyCallsWorkWithoutTheMod) {
    ProbeServer server({}, false);
    Visitor ann(server, {"ann"});
    ann.enter();
    ann.face(0, 45);
    EXPECT_TRUE(ann.sees({0x61, 0xb5, 0xf5}));
    server.run("assert(not sky_layers) player('ann'):set_sky(0xff8040, 'plain', {})");
    EXPECT_TRUE(ann.sees({255, 128, 64}));
}

TEST(Players, WalkIntoWallsAndFlyOnlyWithThePrivilege) {
    ProbeServer server;
    server.run("fill('probe:stone', vector.new(-3, 1, -1), vector.new(-3, 2, 1))");
    Visitor ann(server, {"ann"});
    const game::Player& player = ann.enter().avatar().player();
    const auto server_sees = [&](const std::string& condition) {
        return ann.until([&] {
            return server.run("local p = player('ann') local pos = p:get_pos() return " + condition) == "true";
        });
    };
    ann.face(90, 0);
    ann.controls.held = {game::Action::forward};
    EXPECT_TRUE(server_sees("math.abs(pos.x + 2.2) < 0.01 and pos.y == 0.5 and p:get_player_control().up and"
                            " math.abs(p:get_look_horizontal() - math.pi / 2) < 0.01"));

    ann.controls.held = {game::Action::jump};
    ann.session().options().moving.modes.fly = true;
    ASSERT_TRUE(ann.until([&] { return player.velocity.y < -1; })); // It was only a jump.
    server.run("core.set_player_privs('ann', {fly = true})");
    EXPECT_TRUE(server_sees("pos.y > 5"));
}

TEST(Players, LightningLightsOpenGroundButNotASealedRoom) {
    ProbeServer server;
    server.run("fill('probe:stone', vector.new(3, 1, 3), vector.new(7, 5, 7))\n"
               "fill('air', vector.new(4, 1, 4), vector.new(6, 4, 6))\n"
               "core.set_timeofday(0)\n"
               "function flash() player('ann'):add_sky_layer{visual = 'flat', light = '#808080', lifetime = 1.5} end");
    Visitor ann(server, {"ann"});
    const skyscape::Skyscape& sky = ann.enter().venue().scenery.sky();
    ann.face(0, -80);
    const glm::vec3 night = 200.0F * glm::vec3(0.135F, 0.135F, 0.269F);
    ASSERT_TRUE(ann.sees(night));
    server.run("flash()");
    EXPECT_TRUE(ann.sees(200.0F * (glm::vec3(0.135F, 0.135F, 0.2495F) + 128.0F / 255)));
    EXPECT_TRUE(ann.sees(night));

    server.run("player('ann'):set_pos(vector.new(5, 0.5, 5))");
    ASSERT_TRUE(ann.sees({0, 0, 0}));
    server.run("flash()");
    ASSERT_TRUE(ann.until([&] { return sky.layers().back().light.r > 0.5F; }));
    EXPECT_TRUE(is_color(center_of(ann.picture()), {0, 0, 0}));
}

TEST(Players, ATexturePackReplacesFilesAndTiles) {
    ProbeServer server;
    server.run("fill('probe:slab', vector.new(0, 1, 1), vector.new(0, 1, 2))");
    const platform::ScratchFolder pack;
    std::filesystem::create_directory(pack / "ground");
    platform::write_file(pack / "ground/probe_grey.png", media::encode_png(media::Image({32, 32}, {0, 100, 0, 255})));
    platform::write_file(pack / "override.txt", "\xef\xbb\xbfprobe:slab top,front probe_white.png^[multiply:#640000\r\n"
                                                "\r\n# A note\r\nother:node all x.png\r\n");
    Visitor ann(server, {"ann"}, {.texture_pack = pack.path()});
    ann.enter();
    ann.face(180, -80);
    EXPECT_TRUE(ann.sees({0, 96, 0}));
    ann.face(0, -35);
    EXPECT_TRUE(ann.sees({96, 0, 0}));
}

TEST(Joining, RegistersThenLogsInAndRefusesAWrongPassword) {
    ProbeServer server;
    const auto visit = [&](const std::string& password) {
        Visitor(server, {"Ann", password}).enter();
        // Rejoining at once confuses new servers.
        EXPECT_TRUE(eventually([&] { return !server.is_connected("Ann"); }));
        server.run("left = core.get_us_time()");
        eventually([&] { return server.run("return core.get_us_time() - left > 1e6") == "true"; });
    };
    visit("pässword");
    visit("pässword");
    EXPECT_EQ(Visitor(server, {"Ann", "password"}).until_disconnected(), "the server refused us: wrong password");
}

TEST(Joining, AcceptsAPasswordStoredBeforeSrp) {
    ProbeServer server;
    server.run("core.set_player_password('old', core.get_password_hash('old', 'word'))");
    EXPECT_TRUE(Visitor(server, {"old", "word"}).enter().venue().has_privilege("interact"));
}

TEST(Joining, SaysWhyTheServerRefusedOrKicked) {
    ProbeServer server;
    server.run("core.register_on_prejoinplayer(function(name) return name == 'bob' and 'not today' or nil end)");
    EXPECT_EQ(Visitor(server, {"bob"}).until_disconnected(), "the server refused us: not today");
    EXPECT_EQ(Visitor(server, {"a b"}).until_disconnected(),
              "the server refused us: a name may hold only letters, digits, - and _");
    Visitor ann(server, {"ann"});
    ann.enter();
    server.run("core.disconnect_player('ann', 'bed time')");
    EXPECT_EQ(ann.until_disconnected(), "the server ended the session: bed time");
}

TEST(Joining, NoticesThatTheServerDied) {
    ProbeServer server;
    Visitor ann(server, {"ann"});
    ann.enter();
    server.server().process().send_signal(SIGKILL);
    EXPECT_EQ(ann.until_disconnected(),
              fmt::format("the server at 127.0.0.1 port {} stopped answering", server.port()));
}

TEST(Joining, TakesMediaFromTheCacheTheSecondTime) {
    ProbeServer server;
    const platform::ScratchFolder folder;
    const auto downloads = [&](const std::string& name, const std::filesystem::path& cache) {
        Recording received;
        Visitor visitor(std::make_unique<Recorder>(net::connect_udp("127.0.0.1", server.port()), received), {name},
                        {.media_cache = cache});
        EXPECT_EQ(visitor.enter().venue().content.library->image("probe_grey.png")->at(0, 0).r, 200);
        return std::any_of(received.begin(), received.end(),
                           [](const std::string& packet) { return packet[1] == 0x38; });
    };
    EXPECT_TRUE(downloads("ann", folder / "media.sqlite"));
    EXPECT_FALSE(downloads("bob", folder / "media.sqlite"));
    EXPECT_TRUE(downloads("cid", folder / "media.sqlite" / "not a folder"));
}

} // namespace
} // namespace welkin::test
