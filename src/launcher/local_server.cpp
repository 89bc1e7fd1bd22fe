#include "launcher/local_server.h"

#include "launcher/installation.h"
#include "launcher/overlay.h"
#include "launcher/stock_settings.h"
#include "launcher/worlds.h"
#include "net/udp_transport.h"

#include <spdlog/spdlog.h>

#include <sstream>

namespace welkin::launcher {
namespace {

namespace fs = std::filesystem;

Mods mods_to_add(const LocalGame& local, const fs::path& game) {
    // The server looks for a world's mods only in its own folders, which needn't be where the world came from.
    Mods mods = local.is_single_player ? mods_enabled_in(local.world, game) : Mods();
    std::erase_if(mods, [](const auto& mod) {
        if (mod.second.empty())
            spdlog::warn("This world enables the mod {}, which is not installed", mod.first);
        return mod.second.empty();
    });
    if (local.with_sky_mod)
        mods.emplace("sky_layers", platform::data_folder() / "builtin/sky_layers");
    if (local.is_single_player)
        mods["local_play"] = platform::data_folder() / "builtin/local_play";
    return mods;
}

std::string config_text(const LocalGame& local) {
    settings::ConfigText config = local.is_single_player ? users_game_settings(local.world) : settings::ConfigText();
    // The stock menu keeps these two with the world, and a server doesn't look there.
    for (const auto& [name, value] : settings::read_config_file(local.world / "world.mt").values())
        if (name == "creative_mode" || name == "enable_damage")
            config.set(name, value);
    for (const auto& [name, value] : local.server_settings)
        config.set(name, value);
    config.set("name", local.player_name);
    config.set("bind_address", "127.0.0.1");
    config.set("ipv6_server", "false");
    config.set("server_announce", "false");
    return config.text();
}

} // namespace

fs::path prepare_world(const fs::path& world, const fs::path& game) {
    if (game.empty() || fs::exists(world / "game" / "game.conf"))
        return game_of_world(world);
    const std::string worlds_game = read_world(world).game_id;
    // Another game would write its own nodes and privileges into the world.
    if (!worlds_game.empty() && !answers_to(game, worlds_game))
        throw std::runtime_error(
            fmt::format("the world in {} belongs to the game {}, not to {}", world.string(), worlds_game, id_of(game)));
    if (!fs::exists(world / "world.mt"))
        write_world(world, read_game(game), {});
    return fs::absolute(game);
}

LocalServer::LocalServer(const LocalGame& local) : port_(net::free_loopback_port()) {
    std::vector<std::string> command = server_command();
    const fs::path game = prepare_world(local.world, local.game);
    const fs::path games = folder_ / "games";
    const std::string id =
        make_overlay(games, game, mods_to_add(local, game), local.is_single_player ? "local_play" : "");
    // Old servers look the game up again, by the name that the world has for it.
    if (const fs::path worlds_game = read_world(local.world).game_id; !worlds_game.empty() && worlds_game != id)
        fs::create_directory_symlink(id, games / worlds_game.filename());
    platform::write_file(folder_ / "server.conf", config_text(local));

    command.insert(command.end(), {"--world", fs::absolute(local.world), "--gameid", id, "--port",
                                   std::to_string(port_), "--config", folder_ / "server.conf", "--logfile", ""});
    if (local.is_single_player)
        command.insert(command.begin(), {platform::data_folder() / "welkin-keeper", folder_.path(), local.world});
    std::map<std::string, std::string> environment;
    for (const char* variable : {"LUANTI_GAME_PATH", "MINETEST_GAME_PATH", "MINETEST_SUBGAME_PATH"})
        environment[variable] = games;
    process_.emplace(command, folder_ / "server.log", environment);
}

bool LocalServer::is_listening() {
    if (const std::optional<int> status = process_->exit_status())
        throw std::runtime_error(fmt::format("the local server stopped with status {}:\n{}", *status, log_tail()));
    return log().find("listening on") != std::string::npos;
}

std::string LocalServer::log_tail() const {
    constexpr std::size_t shown = 2000;
    constexpr std::string_view time_stamp = "0000-00-00 00:00:00: ";
    std::string text;
    std::istringstream lines(log());
    for (std::string line; std::getline(lines, line);) {
        if (line.find(": ") == time_stamp.size() - 2 && std::isdigit(static_cast<unsigned char>(line.front())))
            line.erase(0, time_stamp.size());
        if (!line.starts_with("WARNING[") && !line.starts_with("ACTION["))
            text.append(line).append("\n");
    }
    return text.substr(text.size() > shown ? text.find('\n', text.size() - shown) + 1 : 0);
}

} // namespace welkin::launcher
