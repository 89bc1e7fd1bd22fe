#pragma once

#include "launcher/mods.h"

namespace welkin::launcher {

/// Makes a stand-in for a game in the folder `games`: links to all that the game has, and to more mods. So neither the
/// game nor a world's list of mods has to change. `first_mod` may name one of those mods, which then loads before the
/// game's own. Returns the id to run it by.
std::string make_overlay(const std::filesystem::path& games, const std::filesystem::path& game, const Mods& more_mods,
                         const std::string& first_mod);

} // namespace welkin::launcher
