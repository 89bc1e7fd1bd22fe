#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace welkin::preview {

/// An author's Lua file, and the mod that it belongs to.
class SkyFile {
public:
    /// Throws if there is no such file.
    explicit SkyFile(const std::filesystem::path& path);

    const std::filesystem::path& path() const { return path_; }
    const std::filesystem::path& mod_folder() const { return mod_folder_; }
    std::string mod_name() const;
    /// Later ones win.
    std::vector<std::filesystem::path> media_folders() const;

    /// The full path that a script means. Throws if it is outside the mod's folder.
    std::filesystem::path resolve(const std::filesystem::path& path) const;
    /// How messages name a file of the mod.
    std::string name_of(const std::filesystem::path& path) const { return path.lexically_relative(mod_folder_); }

    /// With the textures and models of other mods.
    std::vector<std::filesystem::path> other_media;
    /// Chat commands for the player to type after joining.
    std::vector<std::string> say;

private:
    std::filesystem::path path_;
    std::filesystem::path mod_folder_;
};

} // namespace welkin::preview
