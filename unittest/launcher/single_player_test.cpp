// Local play, on the real server that LUANTI_SERVER names.
#include "game/session.h"
#include "launcher/installation.h"
#include "launcher/players.h"
#include "launcher/single_player.h"
#include "launcher/worlds.h"
#include "sqlite/database.h"
#include "testserver/home.h"
#include "testserver/probe_server.h"

#include <gmock/gmock.h>

#include <csignal>
#include <fstream>
#include <sys/wait.h>
#include <thread>

namespace welkin::launcher {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using test::eventually;
using testing::HasSubstr;
using testing::Not;

/// A client that draws nothing.
class Guest {
public:
    Guest(std::unique_ptr<net::Transport> transport, net::Account account)
        : session_(std::move(transport), std::move(account), {}, workers_) {}

    /// "in", or else why not.
    std::string enter() {
        try {
            return eventually([this] { return session_.advance(0.005, {.viewport = {16, 16}}); }) ? "in" : "no answer";
        } catch (const net::Disconnected& reason) {
            return reason.what();
        }
    }

private:
    platform::Workers workers_;
    game::Session session_;
};

struct Process {
    std::string command;
    bool is_stopped;
};

/// The keeper and the server of a world.
std::vector<Process> processes_of(const fs::path& world) {
    const auto line_of = [](const fs::path& file) {
        std::string line;
        std::getline(std::ifstream(file), line);
        return line;
    };
    std::vector<Process> processes;
    for (const fs::path& folder : fs::directory_iterator("/proc"))
        if (const std::string command = line_of(folder / "cmdline"); command.find(world.native()) != std::string::npos)
            processes.push_back({command, line_of(folder / "stat").find(") T") != std::string::npos});
    return processes;
}

struct LocalPlay : testing::Test {
    LocalPlay() {
        home.install_probe_game();
        home.write(".minetest/worlds/home/world.mt", world_mt);
    }

    void start(const net::Account& account = {"player"}) {
        guest.reset();
        local.emplace(world, fs::path(), account);
        run("");
    }
    void join() { ASSERT_EQ(guest.emplace(local->connect(), local->account()).enter(), "in"); }
    std::string knock(net::Account account) { return Guest(local->connect(), std::move(account)).enter(); }
    std::string run(const std::string& lua) {
        return test::run_in_world(world, lua, [this] { return local->server().is_listening(); });
    }
    bool is_stopped() const { return std::ranges::count(processes_of(world), true, &Process::is_stopped) > 0; }

    /// Plays in another process, which is killed once the player has a pick, that only a clean stop would save.
    void get_killed(bool paused) {
        home.write(".minetest/minetest.conf", "server_map_save_interval = 1000\n");
        const pid_t client = fork();
        if (client == 0) {
            start();
            join();
            run("player('player'):get_inventory():add_item('main', 'probe:pick')");
            local->set_paused(paused);
            eventually([&] { return is_stopped() == paused; });
            raise(SIGKILL);
        }
        int status = 0;
        waitpid(client, &status, 0);
        ASSERT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        ASSERT_TRUE(eventually([&] { return processes_of(world).empty(); }));
    }
    std::string has_pick() {
        return run("return player('player'):get_inventory():contains_item('main', 'probe:pick')");
    }

    const std::string world_mt = "gameid = probe\nbackend = sqlite3\nplayer_backend = sqlite3\nauth_backend = sqlite3\n"
                                 "mod_storage_backend = sqlite3\n";
    test::Home home;
    fs::path world = home / ".minetest/worlds/home";
    std::optional<SinglePlayer> local;
    std::optional<Guest> guest;
};

TEST_F(LocalPlay, AModsErrorIsNotBuriedUnderWhatThePlayerDid) {
    start();
    run("core.log('action', 'player digs') core.after(0.5, error, 'the mod broke')");
    ASSERT_TRUE(eventually([&] { return local->server().log_tail().find("the mod broke") != std::string::npos; }));
    EXPECT_THAT(local->server().log_tail(), Not(HasSubstr("player digs")));
}

TEST_F(LocalPlay, AdmitsOnlyItsPlayerWithASinglePlayersPrivileges) {
    home.write(".minetest/games/probe/mods/asker/init.lua", "single_at_load = core.is_singleplayer()");
    start();
    run("core.set_player_password('friend', '') core.set_player_password('player', '')");
    EXPECT_THAT(knock({"stranger"}), HasSubstr("This is a single-player game"));
    EXPECT_THAT(knock({"friend"}), HasSubstr("This is a single-player game"));
    EXPECT_THAT(knock({"player"}), HasSubstr("wrong password"));
    join();
    EXPECT_EQ(run("return single_at_load"), "true");
    EXPECT_EQ(
        run("local p = core.get_player_privs('player') return p.interact and p.privs and not p.server and not p.fly"),
        "true");
    EXPECT_EQ(run("return core.get_game_info and core.get_game_info().id or 'probe'"), "probe");

    const std::string password = platform::read_file(world / "welkin_password");
    EXPECT_EQ(password, local->account().password);
    EXPECT_EQ(fs::status(world / "welkin_password").permissions(), fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_THAT(local->server().log(), Not(HasSubstr(password)));
    EXPECT_THAT(local->server().log(), HasSubstr("listening on 127.0.0.1"));
    ASSERT_GE(processes_of(world).size(), 2);
    for (const Process& process : processes_of(world))
        EXPECT_THAT(process.command, Not(HasSubstr(password)));
}

TEST_F(LocalPlay, TakesTheUsersSettingsAndModsAndChangesNoFileOfTheirs) {
    home.write(".minetest/minetest.conf",
               "\xef\xbb\xbftime_speed = 7\r\nbind_address = 127.0.0.2\r\nmax_users = 9\r\nsecure.http_mods = probe\r\n"
               "hills = {\r\n scale = 12\r\n}\r\nmotd = \"\"\"\r\nHello\r\nthere\r\n\"\"\"\r\ncreative_mode = false\r\n"
               "cut_short = \"\"\"\r\n");
    home.write(".luanti/mods/pack/modpack.conf", "");
    home.write(".luanti/mods/pack/extra-1.0/mod.conf", "name = extra");
    home.write(".luanti/mods/pack/extra-1.0/init.lua", "extra_is_loaded = true");
    home.write(".luanti/mods/unwanted/init.lua", "error('this mod is not enabled')");
    const std::string text =
        world_mt + "creative_mode = true\nload_mod_extra = mods/pack/extra-1.0\nload_mod_unwanted = false\n";
    platform::write_file(world / "world.mt", text);
    const auto game_before = test::files_in(home / ".minetest/games");
    const std::string settings_before = platform::read_file(home / ".minetest/minetest.conf");

    start();
    join();
    const auto setting = [&](const std::string& name) { return run("return core.settings:get('" + name + "')"); };
    EXPECT_EQ(setting("time_speed"), "7");
    EXPECT_EQ(setting("motd"), "Hello\nthere");
    EXPECT_EQ(setting("creative_mode"), "true");
    EXPECT_EQ(setting("bind_address"), "127.0.0.1");
    EXPECT_EQ(setting("max_users"), "1");
    EXPECT_NE(setting("secure.http_mods"), "probe");
    EXPECT_EQ(run("return extra_is_loaded and sky_layers ~= nil"), "true");
    run("core.settings:set('time_speed', 1) core.settings:write()");
    guest.reset();
    local.reset();

    EXPECT_EQ(test::files_in(home / ".minetest/games"), game_before);
    EXPECT_EQ(platform::read_file(home / ".minetest/minetest.conf"), settings_before);
    EXPECT_EQ(platform::read_file(world / "world.mt"), text);
    EXPECT_FALSE(fs::exists(world / "worldmods"));
}

TEST_F(LocalPlay, KeepsStrangersOutOfAWorldThatHoldsItsOwnGame) {
    fs::rename(home / ".minetest/games/probe", world / "game");
    start();
    EXPECT_THAT(knock({"stranger"}), HasSubstr("refused"));
    EXPECT_THAT(knock({"player"}), HasSubstr("wrong password"));
    join();
}

TEST_F(LocalPlay, NoTimePassesWhileItIsPaused) {
    constexpr auto pause = 2s;
    start();
    join();
    const auto began = std::chrono::steady_clock::now();
    run("");
    run("since, since_us = core.get_server_uptime(), core.get_us_time()");
    local->set_paused(true);
    ASSERT_TRUE(eventually([this] { return is_stopped(); }));
    std::this_thread::sleep_for(pause);
    local->set_paused(false);
    // The second step is the first whose length can hold the pause.
    run("");
    const double seconds =
        std::stod(run("return math.max(core.get_server_uptime() - since, (core.get_us_time() - since_us) / 1e6)"));
    EXPECT_LT(seconds, (std::chrono::steady_clock::now() - began - pause) / 1.0s + 0.2);
    EXPECT_EQ(run("return player('player') ~= nil"), "true");
}

TEST_F(LocalPlay, SavesWhenTheClientIsKilled) {
    get_killed(false);
    start();
    join();
    EXPECT_EQ(has_pick(), "true");
}

TEST_F(LocalPlay, SavesAndLeavesNothingBehindWhenTheClientIsKilledWhilePaused) {
    fs::create_directory(home / "tmp");
    home.set_variable("TMPDIR", (home / "tmp").c_str());
    get_killed(true);
    EXPECT_TRUE(fs::is_empty(home / "tmp"));
    start();
    join();
    EXPECT_EQ(has_pick(), "true");
}

TEST_F(LocalPlay, RefusesAWorldThatIsBeingPlayed) {
    start();
    SinglePlayer second(world, {}, {"player"});
    EXPECT_THAT([&] { eventually([&] { return second.server().is_listening(); }); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("being played in another window")));
}

TEST_F(LocalPlay, ImportsTheStockPlayerIntoACopy) {
    start({"ann"});
    join();
    run("player('ann'):get_inventory():add_item('main', 'probe:pick') player('ann'):get_meta():set_int('hunger', 7)\n"
        "core.set_player_privs('ann', {interact = true, fly = true})");
    guest.reset();
    local.reset();
    // As the stock client would have left it.
    sqlite::Database(world / "players.sqlite", sqlite::Access::create)
        .execute("UPDATE player SET name = 'singleplayer'; UPDATE player_metadata SET player = 'singleplayer';"
                 "UPDATE player_inventories SET player = 'singleplayer';"
                 "UPDATE player_inventory_items SET player = 'singleplayer'");
    sqlite::Database(world / "auth.sqlite", sqlite::Access::create).execute("UPDATE auth SET name = 'singleplayer'");
    start();
    join();
    EXPECT_EQ(has_pick(), "false");
    guest.reset();
    local.reset();

    const fs::path original = world;
    const auto before = test::files_in(original);
    world = import_stock_player(original, "player");
    EXPECT_EQ(world, platform::user_folder() / "worlds/home (imported)");
    EXPECT_THAT(players_of(world), testing::ElementsAre("player"));
    start();
    join();
    EXPECT_EQ(has_pick(), "true");
    EXPECT_EQ(run("return player('player'):get_meta():get_int('hunger') == 7 and core.get_player_privs('player').fly"),
              "true");
    EXPECT_EQ(test::files_in(original), before);
}

TEST_F(LocalPlay, ANewWorldHasTheSeedAndGeneratorAskedFor) {
    world = create_world(read_game(find_game("probe")),
                         {.name = "New", .seed = "12345", .mapgen = "flat", .damage = false});
    const fs::path probe = home / ".minetest/games/probe/mods/probe/init.lua";
    platform::write_file(probe, "asked = core.get_mapgen_setting('mg_name')\n" + platform::read_file(probe));
    start();
    EXPECT_EQ(
        run("return asked .. ' ' .. core.get_mapgen_setting('seed') .. ' ' .. core.settings:get('enable_damage')"),
        "flat 12345 false");
}

} // namespace
} // namespace welkin::launcher
