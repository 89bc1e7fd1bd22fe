#include "preview/sky_file.h"

#include "platform/files.h"
#include "settings/config_file.h"

#include <fmt/core.h>

#include <algorithm>

namespace welkin::preview {
namespace {

namespace fs = std::filesystem;

fs::path find_mod_folder(const fs::path& file) {
    const fs::path beside = file.parent_path();
    for (fs::path folder = beside; folder.has_relative_path(); folder = folder.parent_path())
        if (exists(folder / "mod.conf"))
            return folder;
    for (const fs::path& folder : {beside, beside.parent_path()})
        if (is_directory(folder / "textures") || is_directory(folder / "models"))
            return folder;
    return file.parent_path();
}

} // namespace

SkyFile::SkyFile(const fs::path& path) {
    if (!is_regular_file(path))
        throw std::runtime_error(is_directory(path)
                                     ? fmt::format("{} is a folder; name a Lua file in it", path.string())
                                     : fmt::format("there is no file {}", path.string()));
    path_ = canonical(path);
    mod_folder_ = find_mod_folder(path_);
}

std::string SkyFile::mod_name() const {
    if (const fs::path file = mod_folder_ / "mod.conf"; exists(file))
        if (settings::Config config = settings::parse_config(platform::read_file(file)); config.contains("name"))
            return config["name"];
    return mod_folder_.filename();
}

std::vector<fs::path> SkyFile::media_folders() const {
    std::vector<fs::path> folders = other_media;
    folders.push_back(mod_folder_ / "models");
    // Outside a mod, a folder of this name could be anything, and huge.
    if (exists(mod_folder_ / "mod.conf"))
        folders.push_back(mod_folder_ / "media");
    folders.push_back(mod_folder_ / "textures");
    return folders;
}

fs::path SkyFile::resolve(const fs::path& path) const {
    fs::path full = weakly_canonical(mod_folder_ / path);
    if (std::mismatch(mod_folder_.begin(), mod_folder_.end(), full.begin(), full.end()).first != mod_folder_.end())
        throw std::runtime_error(
            fmt::format("{} is outside the mod's folder, {}", path.string(), mod_folder_.string()));
    return full;
}

} // namespace welkin::preview
