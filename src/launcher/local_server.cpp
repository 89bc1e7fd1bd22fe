#include "launcher/local_server.h"

#include "launcher/installation.h"
#include "net/srp.h"
#include "net/udp_transport.h"
#include "sqlite/database.h"
#include "wire/digest.h"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

namespace welkin::launcher {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view sky_mod = "sky_layers";

/// Empty for a world that doesn't exist yet.
settings::Config world_settings(const fs::path& world) {
    return fs::exists(world / "world.mt") ? settings::parse_config(platform::read_file(world / "world.mt"))
                                          : settings::Config{};
}

fs::path game_of(const LocalGame& local, const std::string& worlds_game) {
    if (local.game.empty() && worlds_game.empty())
        throw std::runtime_error(
            fmt::format("there is no world in {}; to create one, add --gameid", local.world.string()));
    if (local.game.empty())
        return find_game(worlds_game);
    // Another game would write its own nodes and privileges into the world.
    if (!worlds_game.empty() && !answers_to(local.game, worlds_game))
        throw std::runtime_error(fmt::format("the world in {} belongs to the game {}, not to {}", local.world.string(),
                                             worlds_game, id_of(local.game)));
    return fs::canonical(local.game);
}

/// A game that is the user's, plus our mod, and is found first under the same id. Old servers want real files at its
/// top.
std::string make_overlay(const fs::path& games, const fs::path& game, bool with_sky_mod) {
    std::string id = id_of(game);
    fs::create_directories(games / id / "mods");
    for (const fs::directory_entry& entry : fs::directory_iterator(game)) {
        if (entry.is_regular_file())
            fs::copy_file(entry, games / id / entry.path().filename());
        else if (entry.path().filename() != "mods")
            fs::create_symlink(entry, games / id / entry.path().filename());
    }
    std::error_code no_mods;
    for (const fs::directory_entry& mod : fs::directory_iterator(game / "mods", no_mods))
        fs::create_symlink(mod, games / id / "mods" / mod.path().filename());
    if (with_sky_mod && !fs::exists(games / id / "mods" / sky_mod))
        fs::create_symlink(fs::canonical(platform::data_folder() / "builtin" / sky_mod), games / id / "mods" / sky_mod);
    return id;
}

bool has_single_player(const fs::path& players) {
    return fs::exists(players) && sqlite::Database(players, sqlite::Access::read_only)
                                      .query("SELECT 1 FROM player WHERE name = 'singleplayer'")
                                      .step();
}

void prepare_world(const LocalGame& local, const fs::path& game) {
    if (fs::exists(local.world / "world.mt")) {
        // A dedicated server refuses the name that the stock client plays under.
        if (has_single_player(local.world / "players.sqlite"))
            spdlog::warn(
                "You join as {}. The inventory and position that this world has for \"singleplayer\" are kept, "
                "but only the stock client can use them.",
                local.player_name);
        return;
    }
    fs::create_directories(local.world);
    std::string text = fmt::format("gameid = {}\n", id_of(game));
    for (const char* store : {"backend", "player_backend", "auth_backend", "mod_storage_backend"})
        text += fmt::format("{} = sqlite3\n", store);
    platform::write_file(local.world / "world.mt", text);
}

std::string config_text(const LocalGame& local) {
    settings::Config config = local.server_settings;
    // The stock menu keeps these two with the world, and a server doesn't look there.
    for (const auto& [name, value] : world_settings(local.world))
        if (name == "creative_mode" || name == "enable_damage")
            config.emplace(name, value);
    config["name"] = local.player_name;
    config["bind_address"] = "127.0.0.1";
    config["ipv6_server"] = "false";
    config["server_announce"] = "false";
    std::string text;
    for (const auto& [name, value] : config)
        text += fmt::format("{} = {}\n", name, value);
    return text;
}

} // namespace

LocalServer::LocalServer(const LocalGame& local) : port_(net::free_loopback_port()) {
    std::vector<std::string> command = server_command();
    command.insert(command.end(), {"--world", fs::absolute(local.world), "--port", std::to_string(port_), "--config",
                                   folder_ / "server.conf", "--logfile", ""});
    std::map<std::string, std::string> environment;
    if (fs::exists(local.world / "game" / "game.conf")) {
        if (local.with_sky_mod)
            spdlog::warn("This world has its own game, so Welkin can't add {} to it. Copy that to its worldmods.",
                         sky_mod);
    } else {
        const fs::path worlds_game = world_settings(local.world)["gameid"];
        const fs::path game = game_of(local, worlds_game);
        prepare_world(local, game);
        const std::string id = make_overlay(folder_ / "games", game, local.with_sky_mod);
        // Old servers look the game up again, by the name that the world has for it.
        if (!worlds_game.empty() && worlds_game != id)
            fs::create_directory_symlink(id, folder_ / "games" / worlds_game.filename());
        command.insert(command.end(), {"--gameid", id});
        environment["LUANTI_GAME_PATH"] = environment["MINETEST_GAME_PATH"] = environment["MINETEST_SUBGAME_PATH"] =
            folder_ / "games";
    }
    platform::write_file(folder_ / "server.conf", config_text(local));
    process_.emplace(command, folder_ / "server.log", environment);
}

bool LocalServer::is_listening() {
    if (const std::optional<int> status = process_->exit_status())
        throw std::runtime_error(fmt::format("the local server stopped with status {}:\n{}", *status, log_tail()));
    return log().find("listening on") != std::string::npos;
}

std::string LocalServer::log_tail() const {
    constexpr std::size_t shown = 2000;
    const std::string text = log();
    return text.substr(text.size() > shown ? text.find('\n', text.size() - shown) + 1 : 0);
}

std::string kept_password(const fs::path& world) {
    const fs::path file = world / "welkin_password";
    if (!fs::exists(file) || fs::is_empty(file)) {
        platform::write_file(file, "");
        fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
        platform::write_file(file, wire::encode_base64(net::random_bytes(18)));
    }
    return std::string(settings::trimmed(platform::read_file(file)));
}

} // namespace welkin::launcher
