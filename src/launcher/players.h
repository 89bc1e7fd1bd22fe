#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace welkin::launcher {

/// Who the stock client plays as. A dedicated server refuses this name.
constexpr std::string_view stock_player = "singleplayer";

/// Everyone whom a world has saved, by name. Empty where it keeps them in neither SQLite nor plain files.
std::vector<std::string> players_of(const std::filesystem::path& world);

/// The `name` setting, or else "player"; but whichever of the two the world already knows comes first.
std::string default_player(std::span<const std::string> players, const std::string& name_setting);

/// A password for Welkin's player, made on first use and kept in the world, for its owner's eyes only. Without one,
/// anyone could join as that player once the world is hosted.
std::string kept_password(const std::filesystem::path& world);
/// As a server stores it.
std::string stored_password(const std::string& name, const std::string& password);

/// Copies a world to Welkin's own, and there gives `name` the stock player's inventory, place and privileges. The
/// original is only read. Returns the copy's folder.
std::filesystem::path import_stock_player(const std::filesystem::path& world, const std::string& name);

} // namespace welkin::launcher
