#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace welkin::launcher {

/// A game, and what its game.conf allows.
struct Game {
    std::filesystem::path folder;
    std::string title;
    std::string description;
    /// The one that it prefers comes first.
    std::vector<std::string> mapgens;
    bool takes_seed = true;
    // Set where the player has no choice.
    std::optional<bool> creative;
    std::optional<bool> damage;
    bool keeps_map = true;
};

Game read_game(const std::filesystem::path& folder);
/// By title. Of two with one id, the one that `find_game` gives.
std::vector<Game> installed_games();

} // namespace welkin::launcher
