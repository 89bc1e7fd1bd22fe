#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace welkin::launcher {

/// Each mod's folder, by the mod's name.
using Mods = std::map<std::string, std::filesystem::path>;

/// Those in modpacks too.
Mods mods_in(const std::filesystem::path& folder);

/// What a world's world.mt enables beyond its game and its worldmods. The folder is empty where one isn't installed.
Mods mods_enabled_in(const std::filesystem::path& world, const std::filesystem::path& game);

} // namespace welkin::launcher
