#pragma once

#include "launcher/local_server.h"
#include "net/srp.h"
#include "net/transport.h"

namespace welkin::launcher {

/// A local server that behaves as a stock single-player game: it admits one player, and can be paused. It saves and
/// stops when this is destroyed, or when the client dies.
class SinglePlayer {
public:
    /// `game` is empty for the one that the world names. An empty password stands for the world's kept one.
    SinglePlayer(const std::filesystem::path& world, const std::filesystem::path& game, net::Account account);

    const net::Account& account() const { return account_; }
    LocalServer& server() { return server_; }
    /// A connection that outlasts any pause.
    std::unique_ptr<net::Transport> connect() const;

    /// While it is paused the server doesn't run at all, and afterwards its clock shows no gap.
    void set_paused(bool paused);
    /// Asks the server to save and stop, and says whether it has. Never waits.
    bool stop();

private:
    net::Account account_;
    LocalServer server_;
    bool is_paused_ = false;
};

} // namespace welkin::launcher
