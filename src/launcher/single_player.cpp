#include "launcher/single_player.h"

#include "launcher/games.h"
#include "launcher/installation.h"
#include "launcher/players.h"
#include "launcher/worlds.h"
#include "net/udp_transport.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <csignal>
#include <utility>

namespace welkin::launcher {
namespace {

namespace fs = std::filesystem;

void announce_fresh_start(const fs::path& world, const std::string& name) {
    const std::vector<std::string> players = players_of(world);
    if (std::ranges::count(players, stock_player) > 0)
        spdlog::warn("You join as {}. What this world has for \"{}\" is kept; to go on with that, import the world in "
                     "the menu.",
                     name, stock_player);
}

/// Fills in the account's password.
LocalGame plan(const fs::path& world, const fs::path& given_game, net::Account& account) {
    net::check_player_name(account.name);
    // Before anything is written.
    server_command();
    const Game game = read_game(prepare_world(world, given_game));
    announce_fresh_start(world, account.name);

    settings::Config config{{"max_users", "1"},
                            {"disable_anticheat", "true"},
                            {"anticheat_flags", "nodigging,nointeraction,nomovement"},
                            {"local_play.game", id_of(read_world(world).game_id)}};
    if (account.password.empty()) {
        account.password = kept_password(world);
        // An old server leaves our mod out of a world that holds its own game. This still keeps new names out.
        config["default_password"] = account.password;
    }
    config["local_play.verifier"] = stored_password(account.name, account.password);
    for (const auto& [name, fixed] : {std::pair("creative_mode", game.creative), {"enable_damage", game.damage}})
        if (fixed)
            config[name] = *fixed ? "true" : "false";
    return {.world = world,
            .game = game.folder,
            .player_name = account.name,
            .server_settings = std::move(config),
            .is_single_player = true};
}

} // namespace

SinglePlayer::SinglePlayer(const fs::path& world, const fs::path& game, net::Account account)
    : account_(std::move(account)), server_(plan(world, game, account_)) {}

std::unique_ptr<net::Transport> SinglePlayer::connect() const {
    // On loopback, the kernel tells us at once when the server has gone.
    return net::connect_udp("127.0.0.1", server_.port(), {.once_joined = std::chrono::years(10)});
}

void SinglePlayer::set_paused(bool paused) {
    if (std::exchange(is_paused_, paused) != paused)
        server_.process().send_signal(paused ? SIGTSTP : SIGCONT);
}

bool SinglePlayer::stop() {
    server_.process().send_signal(SIGTERM);
    return server_.process().exit_status().has_value();
}

} // namespace welkin::launcher
