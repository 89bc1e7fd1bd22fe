#include "launcher/worlds.h"

#include "launcher/installation.h"
#include "platform/files.h"
#include "platform/replace_file.h"
#include "settings/config_text.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <set>

namespace welkin::launcher {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_name_bytes = 200;

void set_modes(settings::ConfigText& config, std::optional<bool> creative, std::optional<bool> damage) {
    if (creative)
        config.set("creative_mode", *creative ? "true" : "false");
    if (damage)
        config.set("enable_damage", *damage ? "true" : "false");
}

} // namespace

World read_world(const fs::path& folder) {
    settings::Config config = settings::read_config_file(folder / "world.mt").values();
    std::error_code ignored;
    return {.folder = folder,
            .name = config["world_name"].empty() ? folder.filename().string() : config["world_name"],
            .game_id = config["gameid"],
            .creative = settings::parse_flag(config["creative_mode"]),
            .damage = settings::parse_flag(config["enable_damage"]),
            .last_played = std::max(fs::last_write_time(folder / "env_meta.txt", ignored),
                                    fs::last_write_time(folder / "world.mt", ignored))};
}

std::vector<World> saved_worlds() {
    std::vector<World> worlds;
    std::set<fs::path> seen;
    for (const fs::path& shelf : world_folders()) {
        std::error_code ignored;
        for (const fs::path& folder : fs::directory_iterator(shelf, ignored)) {
            try {
                if (!folder.filename().native().starts_with('.') && fs::exists(folder / "world.mt", ignored) &&
                    seen.insert(fs::canonical(folder)).second)
                    worlds.push_back(read_world(folder));
            } catch (const std::runtime_error& error) {
                spdlog::warn("Leaving out a world: {}", error.what());
            }
        }
    }
    std::ranges::stable_sort(worlds, std::greater(), &World::last_played);
    return worlds;
}

fs::path game_of_world(const fs::path& folder) {
    if (fs::exists(folder / "game" / "game.conf"))
        return fs::absolute(folder / "game");
    const std::string id = read_world(folder).game_id;
    if (id.empty())
        throw std::runtime_error("there is no world in " + folder.string() + "; to create one, add --gameid");
    return find_game(id);
}

void write_world(const fs::path& folder, const Game& game, const NewWorld& world) {
    fs::create_directories(folder);
    // The server fills in the rest when it first runs.
    settings::ConfigText map;
    if (!world.mapgen.empty())
        map.set("mg_name", world.mapgen);
    if (!world.seed.empty())
        map.set("seed", world.seed);
    if (!map.entries().empty())
        platform::write_file(folder / "map_meta.txt", map.text() + "[end_of_params]\n");

    settings::ConfigText config;
    if (!world.name.empty())
        config.set("world_name", world.name);
    config.set("gameid", id_of(game.folder));
    config.set("backend", game.keeps_map ? "sqlite3" : "dummy");
    for (const char* store : {"player_backend", "auth_backend", "mod_storage_backend"})
        config.set(store, "sqlite3");
    set_modes(config, world.creative, world.damage);
    platform::write_file(folder / "world.mt", config.text());
}

fs::path create_world(const Game& game, const NewWorld& world) {
    const std::string_view name = settings::trimmed(world.name);
    if (name.empty() || name.size() > max_name_bytes)
        throw std::runtime_error(name.empty() ? "give the world a name" : "that name is too long");
    if (std::ranges::count(saved_worlds(), name, &World::name) > 0)
        throw std::runtime_error(fmt::format("there is already a world called \"{}\"", name));
    fs::path folder = unused_world_folder(name);
    write_world(folder, game, world);
    return folder;
}

fs::path unused_world_folder(std::string_view name) {
    std::string stem(name.substr(0, max_name_bytes));
    std::ranges::replace_if(
        stem, [](unsigned char letter) { return letter == '/' || letter < ' '; }, '_');
    if (stem.starts_with('.'))
        stem.front() = '_';
    const fs::path shelf = platform::user_folder() / "worlds";
    fs::path folder = shelf / stem;
    for (int number = 2; fs::exists(fs::symlink_status(folder)); ++number)
        folder = shelf / fmt::format("{} {}", stem, number);
    return folder;
}

void set_world_modes(const fs::path& folder, bool creative, bool damage) {
    settings::ConfigText config = settings::read_config_file(folder / "world.mt");
    set_modes(config, creative, damage);
    platform::replace_file(folder / "world.mt", config.text());
}

} // namespace welkin::launcher
