#pragma once

#include "platform/child_process.h"
#include "platform/files.h"
#include "settings/config_file.h"

namespace welkin::launcher {

struct LocalGame {
    /// Created if it doesn't exist.
    std::filesystem::path world;
    /// Empty for the one that the world names.
    std::filesystem::path game;
    /// The server's owner.
    std::string player_name;
    settings::Config server_settings;
    bool with_sky_mod = true;
    /// For `SinglePlayer`: adds its mod and the user's own settings, and runs the server under welkin-keeper.
    bool is_single_player = false;
};

/// The game that will be played. Makes the world if there is none, and throws if it belongs to another game.
std::filesystem::path prepare_world(const std::filesystem::path& world, const std::filesystem::path& game);

/// The user's own Luanti server, on loopback, with the sky mod added to the game. Neither the game nor the world's
/// list of mods is changed. Destroying it lets the server save and stop.
class LocalServer {
public:
    explicit LocalServer(const LocalGame& local);

    /// False while it starts. If it has stopped, throws with the end of its log.
    bool is_listening();
    std::uint16_t port() const { return port_; }
    std::string log() const { return platform::read_file(folder_ / "server.log"); }
    /// Without time stamps, warnings and the record of actions, which would bury an error.
    std::string log_tail() const;
    platform::ChildProcess& process() { return *process_; }

private:
    platform::ScratchFolder folder_;
    std::uint16_t port_;
    std::optional<platform::ChildProcess> process_;
};

} // namespace welkin::launcher
