#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace welkin::menu {

struct Server {
    std::string address;
    int port = 30000;
    std::string title;
    std::string description;
    /// The name last used there.
    std::string player;
    /// Only the public list knows these.
    int players_online = 0;
    int max_players = 0;

    bool is_at(const std::string& host, int number) const { return address == host && port == number; }
    /// Such as "example.org:30000".
    std::string place() const;
};

/// The servers that the player has joined, the latest first. Never holds a password.
class SavedServers {
public:
    /// Until there is such a file, starts from the stock client's favourites.
    explicit SavedServers(std::filesystem::path file);

    const std::vector<Server>& all() const { return servers_; }
    /// Why the file couldn't be read or written. One that couldn't be read is left as it is.
    const std::string& problem() const { return problem_; }

    void remember(Server server);
    void forget(const Server& server);

private:
    void save();

    std::filesystem::path file_;
    std::vector<Server> servers_;
    std::string problem_;
    bool is_unreadable_ = false;
};

/// Reads a list server's JSON, leaving out the servers that Welkin can't join. Throws std::runtime_error.
std::vector<Server> parse_public_servers(std::string_view text);

} // namespace welkin::menu
