// These start the Luanti server in LUANTI_SERVER, or else the installed one.
#include "saved_files.h"
#include "structure/game_content.h"
#include "structure/loading.h"
#include "support/files.h"

#include <gmock/gmock.h>

namespace welkin::structure {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

struct Loads : testing::Test {
    Loads() {
        write("game/game.conf", "title = Test\n");
        write("game/mods/base/init.lua", R"(
            core.register_node("base:stone", {tiles = {"base_stone.png"}})
            core.register_alias("mapgen_stone", "base:stone"))");
        write("game/mods/base/textures/base_stone.png", media::encode_png(media::Image({1, 1}, {9, 9, 9, 255})));
        write("world/world.mt", "gameid = elsewhere\r\nbackend = sqlite3\r\n");
        write("world/worldmods/extra/init.lua", R"(
            core.register_node("extra:brick", {})
            pcall(function() io.open(core.get_modpath("extra") .. "/litter.txt", "w"):close() end))");
        test::write_map(folder / "world/map.sqlite",
                        {{{0, 0, 0}, test::saved_block({"extra:brick"}, test::all_of({0}))}});
        options.media_cache = folder / "cache.sqlite";
    }

    void write(const fs::path& name, std::string_view bytes) {
        fs::create_directories((folder / name).parent_path());
        platform::write_file(folder / name, bytes);
    }

    Structure load(const Subject& subject) {
        Loading loading(subject, options, workers);
        for (;; std::this_thread::sleep_for(std::chrono::milliseconds(2)))
            if (std::optional<Structure> structure = loading.take())
                return std::move(*structure);
    }

    std::map<fs::path, fs::file_time_type> world_files() const {
        std::map<fs::path, fs::file_time_type> times;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder / "world"))
            times[entry] = entry.last_write_time();
        return times;
    }

    test::ScratchFolder folder;
    game::Options options;
    platform::Workers workers;
};

TEST_F(Loads, AWorldWithItsOwnModsAndNeverWritesToIt) {
    const auto before = world_files();
    const Structure structure = load({folder / "world", folder / "game", glm::ivec3(8), 3});
    EXPECT_EQ(structure.diorama.bounds, (world::Area{glm::ivec3(5), glm::ivec3(11)}));
    ASSERT_EQ(structure.diorama.blocks.size(), 1U);
    const world::Node node = structure.diorama.blocks[0].second.at({8, 8, 8});
    EXPECT_EQ(structure.content.appearance->nodes()[node.content].name, "extra:brick");
    EXPECT_EQ(world_files(), before);
}

TEST_F(Loads, AWorldThatHoldsItsGame) {
    fs::rename(folder / "game", folder / "world/game");
    const auto before = world_files();
    EXPECT_TRUE(load({folder / "world"}).content.appearance->nodes().find("base:stone"));
    EXPECT_EQ(world_files(), before);
}

TEST_F(Loads, ASchematicWithTheGameThatItLiesIn) {
    write("game/mods/base/schems/rock.mts", test::schematic_file({1, 1, 1}, {"mapgen_stone"}, {{0, 0x7f}}));
    const Structure structure = load({folder / "game/mods/base/schems/rock.mts"});
    EXPECT_EQ(structure.diorama.blocks.back().second.at({}).content,
              structure.content.appearance->nodes().find("base:stone"));
}

TEST_F(Loads, FromTheCacheUntilSomethingChanges) {
    const auto needs_server = [&] {
        bool started = false;
        const game::Content content =
            load_game({folder / "game", folder / "world"}, options, workers,
                      [&](const game::Progress& progress) { started |= progress.activity == "Starting the game"; });
        EXPECT_TRUE(content.appearance->nodes().find("extra:brick"));
        EXPECT_TRUE(content.library->contains("base_stone.png"));
        return started;
    };
    EXPECT_TRUE(needs_server());
    EXPECT_FALSE(needs_server());
    sqlite::Database(options.media_cache, sqlite::Access::create).execute("DELETE FROM files");
    EXPECT_TRUE(needs_server());
    write("world/worldmods/more/init.lua", "");
    EXPECT_TRUE(needs_server());
}

TEST_F(Loads, TheFingerprintFollowsTheGameAndTheModListButNotTheMap) {
    const auto fingerprint = [&] { return GameSource(folder / "game", folder / "world").fingerprint(); };
    std::set<std::string> seen{fingerprint()};
    write("world/map.sqlite", "played on");
    EXPECT_FALSE(seen.insert(fingerprint()).second);
    write("game/mods/base/init.lua", "-- Changed");
    EXPECT_TRUE(seen.insert(fingerprint()).second);
    write("world/world.mt", "load_mod_other = true\n");
    EXPECT_TRUE(seen.insert(fingerprint()).second);
}

TEST_F(Loads, NothingMoreOnceCancelled) {
    write("game/mods/base/init.lua", "while true do end");
    std::optional<Loading> loading(std::in_place, Subject{folder / "world", folder / "game"}, options, workers);
    while (loading->progress().activity != "Starting the game")
        ASSERT_FALSE(loading->take());
    loading.reset();
    EXPECT_TRUE(
        !sqlite::Database(options.media_cache, sqlite::Access::read_only).query("SELECT * FROM results").step());
}

TEST_F(Loads, NothingThatIsWrongAndSaysWhy) {
    const auto refuses = [&](const Subject& subject, const char* cause) {
        EXPECT_THAT([&] { load(subject); }, testing::ThrowsMessage<std::runtime_error>(HasSubstr(cause)));
    };
    write("bad.mts", "not one");
    write("good.mts", test::schematic_file({1, 1, 1}, {"air"}, {{0}}));
    refuses({folder / "bad.mts"}, "bad.mts: it isn't a Luanti schematic");
    refuses({folder / "good.mts"}, "--game");
    refuses({folder / "good.mts", folder / "world"}, "no game.conf");
    refuses({folder / "game"}, "no world.mt");
    refuses({folder / "world"}, "no game \"elsewhere\"");
    refuses({folder / "world", folder / "game", glm::ivec3(500)}, "nothing but air is saved within");
    write("game/mods/base/init.lua", "error('a broken mod')");
    refuses({folder / "world", folder / "game"}, "a broken mod");
    write("world/world.mt", "backend = leveldb\n");
    refuses({folder / "world"}, "stored in leveldb");
}

} // namespace
} // namespace welkin::structure
