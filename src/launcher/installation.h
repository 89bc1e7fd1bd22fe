#pragma once

#include <filesystem>
#include <string>
#include <vector>

/// Finds the user's Luanti server, games and worlds. Each throws, saying where it looked, if there is none.
namespace welkin::launcher {

/// LUANTI_SERVER from the environment, or else `luantiserver`, `luanti --server` or the same under Minetest's name.
std::vector<std::string> server_command();

/// The file that a command's first word runs. Empty if there is none.
std::filesystem::path find_program(const std::string& name);

// These give places to look in, the likeliest first. They needn't exist.
/// Where the stock client keeps a user's minetest.conf, games, mods and worlds.
std::vector<std::filesystem::path> stock_folders();
std::vector<std::filesystem::path> mod_folders();
std::vector<std::filesystem::path> game_folders();
std::vector<std::filesystem::path> world_folders();

std::filesystem::path find_game(const std::string& id);
/// Luanti leaves a folder's "_game" out of its id.
std::string id_of(const std::filesystem::path& game);
/// By its id, or by a former one that its game.conf lists.
bool answers_to(const std::filesystem::path& game, const std::string& id);

/// Among Welkin's worlds and the stock client's. A new name gives a place among Welkin's.
std::filesystem::path world_named(const std::string& name);

} // namespace welkin::launcher
