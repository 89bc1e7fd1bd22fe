#pragma once

#include "net/srp.h"

#include <filesystem>

namespace welkin::menu {

/// Where to play, and as whom.
struct Destination {
    /// Empty for a server elsewhere.
    std::filesystem::path world;
    /// Empty for the one that the world names.
    std::filesystem::path game;

    std::string address;
    int port = 0;

    net::Account account;

    bool is_local() const { return !world.empty(); }
};

} // namespace welkin::menu
