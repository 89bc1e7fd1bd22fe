#pragma once

#include <filesystem>
#include <string>
#include <vector>

/// Finds the user's Luanti server, games and worlds. Each throws, saying where it looked, if there is none.
namespace welkin::launcher {

/// LUANTI_SERVER from the environment, or else an installed `luanti` or `minetest` with `--server`.
std::vector<std::string> server_command();

/// The file that a command's first word runs. Empty if there is none.
std::filesystem::path find_program(const std::string& name);

/// Where a server may look for the mods that a world enables. They needn't exist.
std::vector<std::filesystem::path> mod_folders();

std::filesystem::path find_game(const std::string& id);
/// Luanti leaves a folder's "_game" out of its id.
std::string id_of(const std::filesystem::path& game);
/// By its id, or by a former one that its game.conf lists.
bool answers_to(const std::filesystem::path& game, const std::string& id);

/// Among Welkin's worlds and the stock client's. A new name gives a place among Welkin's.
std::filesystem::path world_named(const std::string& name);

} // namespace welkin::launcher
