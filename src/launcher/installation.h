#pragma once

#include <filesystem>
#include <string>
#include <vector>

/// Finds the user's Luanti server, games and worlds. Each throws, saying where it looked, if there is none.
namespace welkin::launcher {

/// LUANTI_SERVER from the environment, or else an installed `luanti` or `minetest` with `--server`.
std::vector<std::string> server_command();

std::filesystem::path find_game(const std::string& id);

/// Among Welkin's worlds and the stock client's. A new name gives a place among Welkin's.
std::filesystem::path world_named(const std::string& name);

} // namespace welkin::launcher
