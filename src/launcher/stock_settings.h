#pragma once

#include "settings/config_text.h"

namespace welkin::launcher {

/// The user's minetest.conf. Empty if there is none.
std::filesystem::path stock_settings_file();

/// What a local server gets of the minetest.conf that goes with a world: all that neither opens the server to others
/// nor lets mods out of their sandbox.
settings::ConfigText users_game_settings(const std::filesystem::path& world);

} // namespace welkin::launcher
