#pragma once

#include "settings/config_file.h"

#include <filesystem>

namespace welkin::structure {

/// The folders that decide which nodes there are and how they look.
class GameSource {
public:
    /// `world` adds its mods, and may be empty. `game` is a folder or an installed game's id, or empty for the world's.
    /// Throws if either can't be found.
    GameSource(const std::string& game, std::filesystem::path world);

    /// For a schematic or a world: `game`, and the world that `subject` is or lies in. With neither, the game it lies
    /// in.
    static GameSource around(const std::filesystem::path& subject, const std::string& game);

    /// Changes with any file of the game or the mods, the world's choice of mods, and the server.
    std::string fingerprint() const;
    /// Makes an empty world in `folder` that loads the same mods.
    void make_scratch_world(const std::filesystem::path& folder) const;

    const std::filesystem::path& game() const { return game_; }

private:
    std::filesystem::path game_;
    std::filesystem::path world_;
    settings::Config enabled_mods_; ///< The load_mod_ lines of world.mt.
};

/// The settings in a world's world.mt. Throws if it has none.
settings::Config read_world_config(const std::filesystem::path& world);

} // namespace welkin::structure
