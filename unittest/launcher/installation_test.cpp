#include "launcher/installation.h"
#include "launcher/mods.h"
#include "launcher/players.h"
#include "launcher/stock_settings.h"
#include "launcher/worlds.h"
#include "testserver/home.h"

#include <gmock/gmock.h>

namespace welkin::launcher {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Installation, PrefersLuantiAndItsDedicatedServer) {
    test::Home home;
    home.set_variable("LUANTI_SERVER", nullptr);
    home.set_variable("PATH", (home / "bin").c_str());
    const auto install = [&](const char* name) {
        const fs::path file = home.write(fs::path("bin") / name, "");
        fs::permissions(file, fs::perms::owner_all);
        return file.string();
    };
    const std::string client = install("luanti");
    home.write("bin/luantiserver", "not a program");
    EXPECT_THAT(server_command(), ElementsAre(client, "--server"));
    const std::string server = install("luantiserver");
    EXPECT_THAT(server_command(), ElementsAre(server));
    home.set_variable("LUANTI_SERVER", "\"/my server\" --server");
    EXPECT_THAT(server_command(), ElementsAre("/my server", "--server"));
}

TEST(Games, SayWhatANewWorldMayChoose) {
    const test::Home home;
    const Game game =
        read_game(home.write("maze_game/game.conf",
                             "name = Maze\r\ndisallowed_mapgens = v6, fractal,v5\r\n"
                             "default_mapgen = flat\r\ndisabled_settings = !enable_damage, creative_mode\r\n"
                             "disallowed_mapgen_settings = seed\r\n")
                      .parent_path());
    EXPECT_EQ(game.title, "Maze");
    EXPECT_THAT(game.mapgens, ElementsAre("flat", "v7", "valleys", "carpathian", "singlenode"));
    EXPECT_EQ(game.damage, true);
    EXPECT_EQ(game.creative, false);
    EXPECT_FALSE(game.takes_seed);
}

TEST(Worlds, ANameIsNeverAPathAndIsNeverTakenTwice) {
    const test::Home home;
    const Game game{.folder = "maze_game"};
    const fs::path world = create_world(game, {.name = "../Zoë's #1"});
    EXPECT_EQ(world.parent_path(), platform::user_folder() / "worlds");
    EXPECT_EQ(read_world(world).name, "../Zoë's #1");
    EXPECT_EQ(read_world(world).game_id, "maze");
    EXPECT_NE(create_world(game, {.name = "_._Zoë's #1"}), world);
    EXPECT_THAT([&] { create_world(game, {.name = "../Zoë's #1"}); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("already")));
    EXPECT_THROW(create_world(game, {.name = " "}), std::runtime_error);
}

TEST(Worlds, KeepThePlayerTheyKnowWhateverTheNameSetting) {
    using Names = std::vector<std::string>;
    EXPECT_EQ(default_player({}, ""), "player");
    EXPECT_EQ(default_player({}, "ann"), "ann");
    EXPECT_EQ(default_player({}, "singleplayer"), "player");
    EXPECT_EQ(default_player(Names{"player"}, "ann"), "player");
    EXPECT_EQ(default_player(Names{"ann", "player"}, "ann"), "ann");
}

TEST(Worlds, AnOldOneIsImportedFromItsPlayerFiles) {
    const test::Home home;
    const fs::path world = home.write("old/world.mt", "gameid = maze\n").parent_path();
    const std::string things = "PlayerArgsEnd\nList main 1\nItem default:pick_wood\nEndInventoryList\nEndInventory\n";
    home.write("old/players/singleplayer", "hp = 13\nname = singleplayer\n" + things);
    const fs::path copy = import_stock_player(world, "ann");
    EXPECT_THAT(players_of(world), ElementsAre("singleplayer"));
    EXPECT_THAT(players_of(copy), ElementsAre("ann"));
    EXPECT_EQ(platform::read_file(copy / "players/ann"), "hp = 13\nname = ann\n" + things);

    home.write("old/world.mt", "gameid = maze\nbackend = redis\n");
    EXPECT_THAT([&] { import_stock_player(world, "ann"); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("redis")));
}

TEST(Worlds, TellWhichOfTheirModsAreMissing) {
    const test::Home home;
    const fs::path world =
        home.write("world/world.mt",
                   "load_mod_gone = true\nload_mod_here = true\nload_mod_own = true\nload_mod_off = false")
            .parent_path();
    const fs::path mod = home.write(".minetest/mods/here/init.lua", "").parent_path();
    home.write("game/mods/own/init.lua", "");
    EXPECT_EQ(mods_enabled_in(world, home / "game"), (Mods{{"gone", {}}, {"here", mod}}));
}

TEST(StockSettings, ReachTheServerWithTheirGroupsButNothingForHosting) {
    const test::Home home;
    home.write(".minetest/minetest.conf",
               "# Mine\nsecure.enable_security = false\nport = 1\nnoise = {\n  scale = 2\n}\ntnt = true\nopen = {\n");
    EXPECT_EQ(users_game_settings(home / "world").text(), "noise = {\nscale = 2\n}\ntnt = true\n");
}

} // namespace
} // namespace welkin::launcher
