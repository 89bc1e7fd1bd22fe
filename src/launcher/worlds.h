#pragma once

#include "launcher/games.h"

namespace welkin::launcher {

/// What a world's world.mt says.
struct World {
    std::filesystem::path folder;
    std::string name;
    std::string game_id;
    std::optional<bool> creative;
    std::optional<bool> damage;
    std::filesystem::file_time_type last_played;
};

World read_world(const std::filesystem::path& folder);
/// Welkin's and the stock client's, the last played first.
std::vector<World> saved_worlds();
/// The game inside it, or else the installed one that it names. Throws if there is none.
std::filesystem::path game_of_world(const std::filesystem::path& folder);

struct NewWorld {
    std::string name;
    /// A number or any text. Empty for the server's choice, as is `mapgen`.
    std::string seed;
    std::string mapgen;
    std::optional<bool> creative;
    std::optional<bool> damage;
};

/// Makes `folder` a world of that game.
void write_world(const std::filesystem::path& folder, const Game& game, const NewWorld& world);
/// Among Welkin's worlds. Throws if the name is empty or taken.
std::filesystem::path create_world(const Game& game, const NewWorld& world);
/// A place among Welkin's worlds that nothing has yet.
std::filesystem::path unused_world_folder(std::string_view name);

/// Changes those two lines of its world.mt.
void set_world_modes(const std::filesystem::path& folder, bool creative, bool damage);

} // namespace welkin::launcher
