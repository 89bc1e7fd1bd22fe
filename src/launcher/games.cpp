#include "launcher/games.h"

#include "launcher/installation.h"
#include "platform/files.h"
#include "settings/config_text.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <set>

namespace welkin::launcher {
namespace {

namespace fs = std::filesystem;

bool lists(const std::string& list, std::string_view item) {
    return std::ranges::count(settings::parse_list(list), item) > 0;
}

std::vector<std::string> mapgens_of(settings::Config& config) {
    std::vector<std::string> mapgens{"v7", "valleys", "carpathian", "v5", "flat", "fractal", "singlenode", "v6"};
    std::erase_if(mapgens, [&](const std::string& name) {
        return lists(config["disallowed_mapgens"], name) ||
               !(config["allowed_mapgens"].empty() || lists(config["allowed_mapgens"], name));
    });
    std::stable_partition(mapgens.begin(), mapgens.end(),
                          [&](const std::string& name) { return name == config["default_mapgen"]; });
    return mapgens;
}

/// In `disabled_settings`, a name alone is fixed as false, and with "!" before it as true.
std::optional<bool> fixed_value(const std::string& disabled, const std::string& name) {
    if (lists(disabled, '!' + name))
        return true;
    return lists(disabled, name) ? std::optional(false) : std::nullopt;
}

} // namespace

Game read_game(const fs::path& folder) {
    settings::Config config = settings::parse_config(platform::read_file(folder / "game.conf"));
    config.emplace("name", id_of(folder));
    config.emplace("title", config["name"]);
    return {.folder = folder,
            .title = config["title"],
            .description = config["description"],
            .mapgens = mapgens_of(config),
            .takes_seed = !lists(config["disallowed_mapgen_settings"], "seed"),
            .creative = fixed_value(config["disabled_settings"], "creative_mode"),
            .damage = fixed_value(config["disabled_settings"], "enable_damage"),
            .keeps_map = settings::parse_flag(config["map_persistent"]).value_or(true)};
}

std::vector<Game> installed_games() {
    std::vector<Game> games;
    std::set<std::string> ids;
    for (const fs::path& shelf : game_folders()) {
        std::error_code ignored;
        for (const fs::path& folder : fs::directory_iterator(shelf, ignored)) {
            try {
                if (fs::exists(folder / "game.conf", ignored) && ids.insert(id_of(folder)).second)
                    games.push_back(read_game(find_game(id_of(folder))));
            } catch (const std::runtime_error& error) {
                spdlog::warn("Leaving out a game: {}", error.what());
            }
        }
    }
    std::ranges::stable_sort(games, {}, &Game::title);
    return games;
}

} // namespace welkin::launcher
