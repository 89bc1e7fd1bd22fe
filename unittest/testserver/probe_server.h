#pragma once

#include "launcher/local_server.h"

#include <functional>

namespace welkin::test {

/// Polls until `condition` holds. False if it still doesn't after a long time.
bool eventually(const std::function<bool()>& condition);

/// Runs Lua on the server of a world that has the probe mod, and gives what it returns. `is_up` may throw.
std::string run_in_world(const std::filesystem::path& world, const std::string& lua,
                         const std::function<bool()>& is_up);

/// A real Luanti server running unittest/session/game. LUANTI_SERVER picks which.
class ProbeServer {
public:
    explicit ProbeServer(const settings::Config& settings = {}, bool with_sky_mod = true);

    /// Runs Lua on the server, and gives what it returns. Its globals stay; `player(name)` and `fill` are given.
    std::string run(const std::string& lua);
    /// Calls `core.dynamic_add_media`, with more fields for its table. Its callback sets `delivered` to the name.
    void add_media(const std::string& name, std::string_view bytes, std::string_view options = "");
    bool is_connected(const std::string& name) { return run("return player('" + name + "') ~= nil") == "true"; }

    launcher::LocalServer& server() { return server_; }
    std::uint16_t port() const { return server_.port(); }

private:
    platform::ScratchFolder world_;
    launcher::LocalServer server_;
};

} // namespace welkin::test
