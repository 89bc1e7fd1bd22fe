// The welkin program itself, as a user starts it.
#include "net/udp_transport.h"
#include "testserver/probe_server.h"

#include "support/files.h"
#include "support/pixels.h"

#include <gmock/gmock.h>

#include <csignal>

namespace welkin::test {
namespace {

using testing::HasSubstr;

struct Program : testing::Test {
    void start(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), program);
        platform::write_file(home / "small.conf",
                             "screen_w = 161\r\nscreen_h = 101\r\nviewing_range = 40\r\nfps_max_unfocused = 30\r\n");
        arguments.insert(arguments.end(), {"--config", home / "small.conf"});
        process.emplace(arguments, home / "output",
                        std::map<std::string, std::string>{{"HOME", home.path()},
                                                           {"XDG_CACHE_HOME", ""},
                                                           {"XDG_DATA_HOME", ""},
                                                           {"SDL_VIDEODRIVER", "offscreen"}});
    }
    int exit_status() {
        eventually([&] { return process->exit_status().has_value(); });
        return process->exit_status().value_or(-1);
    }
    std::string output() const { return platform::read_file(home / "output"); }

    std::filesystem::path program = platform::data_folder() / "welkin";
    ScratchFolder home;
    std::optional<platform::ChildProcess> process;
};

TEST_F(Program, SaysSoWhenNoServerAnswers) {
    const std::string port = std::to_string(net::free_loopback_port());
    start({"--go", "--address", "127.0.0.1", "--port", port, "--name", "ann", "--logfile", home / "log"});
    EXPECT_EQ(exit_status(), 1);
    EXPECT_THAT(output(), HasSubstr("error: no server answers at 127.0.0.1 port " + port));
    EXPECT_THAT(platform::read_file(home / "log"), HasSubstr("no server answers"));
}

TEST_F(Program, NamesWhatIsWrongWithItsFlags) {
    start({"--port", "70000"});
    EXPECT_EQ(exit_status(), 2);
    EXPECT_THAT(output(), HasSubstr("--port"));
    start({"--gameid", "no_such_game"});
    EXPECT_EQ(exit_status(), 1);
    EXPECT_THAT(output(), HasSubstr("there is no game \"no_such_game\""));
    start({"--world", home / "nowhere"});
    EXPECT_EQ(exit_status(), 1);
    EXPECT_THAT(output(), HasSubstr("there is no world in"));
}

TEST_F(Program, DisconnectsOnSigtermAndKeepsThePasswordOutOfItsLog) {
    ProbeServer server;
    platform::write_file(home / "password", "\xef\xbb\xbfopen sesame\r\n");
    const auto join = [&](const std::string& name, const std::string& flag, const std::string& value) {
        start({"--address", "127.0.0.1", "--port", std::to_string(server.port()), "--name", name, flag, value});
    };
    join("ann", "--password-file", home / "password");
    ASSERT_TRUE(eventually([&] { return server.is_connected("ann"); })) << output();
    EXPECT_EQ(
        server.run(
            "return core.check_password_entry('ann', core.get_auth_handler().get_auth('ann').password, 'open sesame')"),
        "true");
    process->send_signal(SIGTERM);
    EXPECT_EQ(exit_status(), 0);
    EXPECT_THAT(output(), testing::Not(HasSubstr("sesame")));
    ASSERT_TRUE(eventually([&] { return !server.is_connected("ann"); }));
    EXPECT_THAT(server.server().log(), HasSubstr("ann leaves game"));

    server.run("core.set_player_password('bob', core.get_auth_handler().get_auth('ann').password)");
    join("bob", "--password", "wrong");
    EXPECT_EQ(exit_status(), 1);
    EXPECT_THAT(output(), HasSubstr("error: the server refused us: wrong password"));
}

TEST_F(Program, PlaysAStockWorldAsItIsAndUnderNoOtherGame) {
    const std::filesystem::path world = home / "world";
    const std::string world_mt =
        "gameid = minetest_game\nbackend = sqlite3\nplayer_backend = sqlite3\nauth_backend = sqlite3\n"
        "mod_storage_backend = sqlite3\ncreative_mode = true\nenable_damage = false\n";
    std::filesystem::create_directories(world / "worldmods/report");
    platform::write_file(world / "world.mt", world_mt);
    platform::write_file(world / "worldmods/report/mod.conf", "name = report\ndepends = default, sky_layers\n");
    platform::write_file(world / "worldmods/report/init.lua", R"(core.register_on_joinplayer(function(player)
        local open = core.check_password_entry("player", core.get_auth_handler().get_auth("player").password, "")
        core.kick_player("player", ("creative=%s damage=%s open=%s"):format(
            core.settings:get("creative_mode"), core.settings:get("enable_damage"), tostring(open)))
    end))");

    start({"--world", world, "--gameid", "skyshow"});
    EXPECT_EQ(exit_status(), 1);
    EXPECT_THAT(output(), HasSubstr("belongs to the game minetest_game, not to skyshow"));
    EXPECT_FALSE(std::filesystem::exists(world / "map_meta.txt"));

    for (int visit = 0; visit < 2; ++visit) {
        start({"--world", world});
        EXPECT_EQ(exit_status(), 1);
        EXPECT_THAT(output(), HasSubstr("creative=true damage=false open=false"));
    }
    EXPECT_EQ(settings::parse_config(platform::read_file(world / "world.mt")), settings::parse_config(world_mt));
}

TEST_F(Program, OnceInstalledPlaysTheDemoFromAnywhere) {
    process.emplace(
        std::vector<std::string>{WELKIN_CMAKE, "--install", platform::data_folder(), "--prefix", home / "prefix"},
        home / "output");
    ASSERT_EQ(exit_status(), 0) << output();
    std::filesystem::rename(home / "prefix", home / "moved");
    program = home / "moved/bin/welkin";

    start({"--gameid", "skyshow", "--pictures", home / "pictures", "--say", "/sky default", "--say", "/sky space"});
    ASSERT_EQ(exit_status(), 0) << output();
    EXPECT_THAT(output(), testing::Not(HasSubstr("warning:")));
    const auto top_of = [&](const std::string& name) {
        EXPECT_THAT(output(), HasSubstr((home / "pictures" / name).string()));
        return glm::vec3(media::decode_image(platform::read_file(home / "pictures" / name)).at(80, 0));
    };
    EXPECT_GT(top_of("01-sky-default.png").b, top_of("02-sky-space.png").b + 50);
    const std::string world = platform::read_file(home / ".local/share/welkin/worlds/skyshow/world.mt");
    EXPECT_EQ(settings::parse_config(world)["gameid"], "skyshow");
}

} // namespace
} // namespace welkin::test
