// The real client, from its main menu on, worked with SDL's events.
#include "app/client.h"
#include "app/open_settings.h"
#include "launcher/players.h"
#include "net/udp_transport.h"
#include "render/canvas.h"
#include "testhttp/web_server.h"
#include "testserver/hands.h"
#include "testserver/home.h"
#include "testserver/probe_server.h"

#include "support/window.h"

#include <SDL_events.h>
#include <gmock/gmock.h>

namespace welkin::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

struct Menu : testing::Test {
    /// `more` settings come after the usual ones.
    void start(const std::string& more = "") {
        home.write(".local/share/welkin/welkin.conf",
                   "viewing_range = 20\nfps_max = 200\nfps_max_unfocused = 30\nserverlist_url = " + list_server.url() +
                       '\n' + more);
        store = app::open_settings({});
        window.resize(canvas.size());
        SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
        client.emplace(shell.emplace(window, store));
        turn();
    }

    void turn() {
        canvas.bind();
        is_running = client->turn();
    }
    bool until(const std::function<bool()>& condition) {
        return eventually([&] { return condition() || (turn(), condition()); });
    }

    /// All the text of the menu that was drawn last.
    std::string shown() const {
        std::string text;
        for (const menu::Widgets::Item& item : shell->widgets.outline())
            text += item.text + '\n';
        return text;
    }
    bool comes_to_show(std::string_view text) {
        return until([&] { return shown().find(text) != std::string::npos; });
    }
    std::string focused() const {
        const auto item = std::ranges::find(shell->widgets.outline(), true, &menu::Widgets::Item::has_focus);
        return item == shell->widgets.outline().end() ? "" : item->text;
    }

    void click(std::string_view text) {
        const auto item = std::ranges::find(shell->widgets.outline(), text, &menu::Widgets::Item::text);
        if (item == shell->widgets.outline().end())
            throw std::runtime_error("there is no " + std::string(text) + " among:\n" + shown());
        hands::click(item->middle);
        turn();
    }
    void press(SDL_Scancode key) {
        hands::tap(key);
        turn();
    }
    void tab_to(std::string_view text) {
        for (int presses = 0; focused() != text; press(SDL_SCANCODE_TAB))
            if (++presses > 40)
                throw std::runtime_error("Tab never reaches " + std::string(text));
    }
    void fill(std::string_view field, std::string_view text) {
        click(field);
        hands::hold(SDL_SCANCODE_LCTRL);
        hands::tap(SDL_SCANCODE_A);
        hands::release(SDL_SCANCODE_LCTRL);
        hands::type(text);
        turn();
    }

    void fill_in_server(int port, std::string_view password) {
        click("Servers");
        fill("Address", "127.0.0.1:" + std::to_string(port));
        fill("Name", "ann");
        fill("Password", password);
    }
    bool enters() {
        return until([this] { return client->is_in_world(); });
    }
    bool returns() {
        const bool has_returned = until([this] { return client->is_in_menu(); });
        turn();
        return has_returned;
    }
    std::string saved_settings() const { return platform::read_file(platform::user_folder() / "welkin.conf"); }

    platform::Window& window = shared_window();
    render::Canvas canvas{{1024, 600}};
    Home home;
    WebServer list_server{[](const std::string&) {
        return WebServer::reply(R"({"list": [{"address": "127.0.0.1", "port": 9, "name": "100% ##fun %s"},
                                             {"address": "127.0.0.1", "port": 10, "name": "Quiet", "description": "Shh"}]})");
    }};
    settings::Store store;
    std::optional<app::Shell> shell;
    std::optional<app::Client> client;
    bool is_running = true;
};

TEST_F(Menu, ByKeyboardMakesAWorldPausesItAndQuits) {
    home.install_probe_game();
    start();
    tab_to("New world");
    press(SDL_SCANCODE_RETURN);
    hands::type("Zoë's");
    tab_to("Game");
    press(SDL_SCANCODE_RETURN);
    for (int presses = 0; presses < 20 && focused() != "Probe"; ++presses)
        press(SDL_SCANCODE_DOWN);
    press(SDL_SCANCODE_RETURN);
    tab_to("Seed");
    hands::type("42");
    tab_to("Creative mode");
    press(SDL_SCANCODE_SPACE);
    tab_to("Create and play");
    press(SDL_SCANCODE_RETURN);
    ASSERT_TRUE(enters()) << shown();

    const fs::path world = platform::user_folder() / "worlds/Zoë's";
    const auto run = [&](const std::string& lua) { return run_in_world(world, lua, [] { return true; }); };
    EXPECT_EQ(run("return core.get_mapgen_setting('seed') .. core.settings:get('creative_mode')"), "42true");
    const std::string clock = "return core.get_us_time() / 1e6";
    const auto began = std::chrono::steady_clock::now();
    const double before = std::stod(run(clock));
    press(SDL_SCANCODE_ESCAPE);
    EXPECT_THAT(shown(), HasSubstr("Paused"));
    const auto paused_at = std::chrono::steady_clock::now();
    until([&] { return std::chrono::steady_clock::now() - paused_at > std::chrono::seconds(3); });
    press(SDL_SCANCODE_ESCAPE);
    const double played = std::stod(run(clock)) - before;
    EXPECT_LT(played, std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count() - 1);

    press(SDL_SCANCODE_K);
    SDL_Event focus_loss{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
    SDL_PushEvent(&focus_loss);
    turn();
    tab_to("Main menu");
    press(SDL_SCANCODE_RETURN);
    ASSERT_TRUE(returns());
    EXPECT_EQ(focused(), "Zoë's");
    EXPECT_THAT(launcher::players_of(world), testing::ElementsAre("player"));
    EXPECT_THAT(saved_settings(), HasSubstr("free_move = true"));
    tab_to("Quit");
    press(SDL_SCANCODE_RETURN);
    EXPECT_FALSE(is_running);
}

TEST_F(Menu, RegistersChangesThePasswordAndReconnects) {
    ProbeServer server;
    const auto has_password = [&](const std::string& password) {
        return server.run(
                   "return core.check_password_entry('ann', core.get_auth_handler().get_auth('ann').password, '" +
                   password + "')") == "true";
    };
    const auto kick_and_reconnect = [&] {
        server.run("core.kick_player('ann', 'Time for bed')");
        ASSERT_TRUE(returns());
        EXPECT_THAT(shown(), HasSubstr("Time for bed"));
        click("Reconnect");
        ASSERT_TRUE(enters());
    };
    start();
    fill_in_server(server.port(), "sesame");
    press(SDL_SCANCODE_RETURN);
    ASSERT_TRUE(returns());
    EXPECT_THAT(shown(), HasSubstr("no account of that name"));
    EXPECT_EQ(server.run("return core.player_exists('ann')"), "false");

    press(SDL_SCANCODE_ESCAPE);
    click("Register");
    fill("Password", "sesame");
    fill("Again", "sesamy");
    click("Register and join");
    EXPECT_THAT(shown(), HasSubstr("The two passwords differ."));
    fill("Again", "sesame");
    click("Register and join");
    ASSERT_TRUE(enters());
    EXPECT_TRUE(has_password("sesame"));
    const std::string saved = platform::read_file(platform::user_folder() / "servers.json");
    EXPECT_THAT(saved, HasSubstr("\"ann\""));
    EXPECT_THAT(saved + saved_settings(), testing::Not(HasSubstr("sesame")));

    // As /setpassword stores it.
    server.run("core.set_player_password('ann', core.get_password_hash('ann', 'sesame'))");
    kick_and_reconnect();
    press(SDL_SCANCODE_ESCAPE);
    click("Password");
    for (const std::string old : {"wrong", "sesame"}) {
        fill("Old password", old);
        fill("New password", "barley");
        fill("Again", "barley");
        click("Change");
        ASSERT_TRUE(comes_to_show(old == "wrong" ? "refused" : "has your new password")) << shown();
    }
    EXPECT_TRUE(until([&] { return has_password("barley"); }));
    kick_and_reconnect();

    press(SDL_SCANCODE_ESCAPE);
    click("Main menu");
    ASSERT_TRUE(returns());
    click("Register");
    click("Register and join");
    ASSERT_TRUE(returns());
    EXPECT_THAT(shown(), HasSubstr("That name is taken"));
}

TEST_F(Menu, NamesWhatIsWrongWithAServer) {
    start();
    fill_in_server(net::free_loopback_port(), "");
    fill("Name", "no spaces");
    click("Join");
    EXPECT_THAT(shown(), HasSubstr("A player's name must have"));
    fill("Name", "ann");
    click("Join");
    ASSERT_TRUE(returns());
    EXPECT_THAT(shown(), HasSubstr("No server answers at 127.0.0.1"));
    click("Try again");
    EXPECT_FALSE(client->is_in_menu());
    press(SDL_SCANCODE_ESCAPE);
    ASSERT_TRUE(returns());
    EXPECT_THAT(shown(), HasSubstr("Log in"));
    EXPECT_FALSE(fs::exists(platform::user_folder() / "servers.json"));
}

TEST_F(Menu, LoadsThePublicListOnlyWhenAsked) {
    start();
    click("Servers");
    click("Public");
    EXPECT_THAT(shown(), HasSubstr("only when you load the list"));
    EXPECT_TRUE(list_server.requests().empty());
    click("Load the list");
    ASSERT_TRUE(comes_to_show("100% ##fun %s"));
    EXPECT_THAT(list_server.requests(), testing::ElementsAre(HasSubstr("GET /list?proto_version_min=41&")));
    fill("Search", "SHH");
    EXPECT_THAT(shown(), testing::Not(HasSubstr("fun")));
    click("Quiet");
    EXPECT_THAT(shown(), HasSubstr("Shh"));
}

TEST_F(Menu, OffersToImportAStockPlayersWorldRatherThanStartIt) {
    home.install_probe_game();
    home.write(".minetest/worlds/old/world.mt", "gameid = probe\n");
    home.write(".minetest/worlds/old/players/singleplayer", "name = singleplayer\nPlayerArgsEnd\nEndInventory\n");
    const auto before = files_in(home / ".minetest");
    start();
    ASSERT_EQ(focused(), "old");
    press(SDL_SCANCODE_RETURN);
    EXPECT_TRUE(client->is_in_menu());
    click("Import a copy");
    ASSERT_TRUE(comes_to_show("\nPlay\n"));
    EXPECT_EQ(focused(), "old (imported)");
    EXPECT_EQ(files_in(home / ".minetest"), before);
}

TEST_F(Menu, ShowsWhyALocalServerStopped) {
    home.write(".minetest/games/broken/game.conf", "");
    home.write(".minetest/games/broken/mods/oops/init.lua", "error('out of cheese')");
    home.write(".minetest/worlds/w/world.mt", "gameid = broken\nbackend = sqlite3\n");
    start();
    click("Play");
    ASSERT_TRUE(returns());
    EXPECT_THAT(shown(), HasSubstr("out of cheese"));
}

TEST_F(Menu, SettingsApplyAndAreSavedAsTheyChange) {
    start("# Mine\nmystery = 1\n");
    const std::string before = saved_settings();
    click("Settings");
    click("Graphics");
    click("Fog");
    EXPECT_FALSE(store.settings().game.view.fog);
    click("Field of view");
    EXPECT_NEAR(store.settings().game.view.fov_degrees, (45 + 160) / 2.0, 2);
    click("Preset");
    click("Cinematic");
    EXPECT_EQ(store.settings().graphics_preset, settings::GraphicsPreset::cinematic);
    fill("Search", "mapblock");
    fill("client_mapblock_limit", "500");
    press(SDL_SCANCODE_RETURN);
    EXPECT_EQ(store.settings().game.block_limit, 500);
    click("Reset");
    EXPECT_THAT(saved_settings(), testing::StartsWith(before + "enable_fog = false\nfov = "));
    EXPECT_THAT(saved_settings(), testing::EndsWith("graphics_preset = cinematic\nclient_mapblock_limit = 7500\n"));
}

TEST_F(Menu, BindsKeysAndShowsConflicts) {
    start("keymap_jump = KEY_KEY_P\n");
    click("Keys");
    EXPECT_THAT(shown(), testing::Not(HasSubstr("Also used")));
    click("Forward");
    press(SDL_SCANCODE_P);
    EXPECT_THAT(shown(), HasSubstr("Also used for: Jump"));
    EXPECT_THAT(shown(), HasSubstr("Also used for: Forward"));
    click("Add");
    hands::click({}, SDL_BUTTON_X1);
    turn();
    click("Backward");
    press(SDL_SCANCODE_ESCAPE);
    EXPECT_THAT(saved_settings(), testing::EndsWith("KEY_KEY_P\nkeymap_forward = SYSTEM_SCANCODE_19|MOUSE_BUTTON_4\n"));
}

TEST_F(Menu, DrawsNothingWhileIdle) {
    start();
    turn();
    const auto drawn = [&] { return canvas.read().at(5, 5); };
    const media::Pixel sky = drawn();
    ui::ProgressScreen({}).draw(canvas.size(), {});
    ASSERT_NE(drawn(), sky);
    turn();
    EXPECT_NE(drawn(), sky);
    hands::point({1, 1});
    turn();
    EXPECT_EQ(drawn(), sky);
}

TEST_F(Menu, FirstStartTakesOverTheStockSettingsThatItKnows) {
    const std::string stock =
        "fov = 90\r\nkeymap_special1 = KEY_LCONTROL\r\ndefault_password = sesame\r\nvsync = false\r\n";
    const fs::path file = home.write(".minetest/minetest.conf", stock);
    EXPECT_EQ(app::open_settings({}).settings().game.view.fov_degrees, 90);
    EXPECT_EQ(saved_settings(), "fov = 90\nkeymap_aux1 = Left Ctrl\n");
    EXPECT_EQ(platform::read_file(file), stock);
    platform::write_file(file, "fov = 100\n");
    EXPECT_EQ(app::open_settings({}).settings().game.view.fov_degrees, 90);
}

} // namespace
} // namespace welkin::test
