#include "launcher/mods.h"

#include "launcher/installation.h"
#include "platform/files.h"
#include "settings/config_text.h"

namespace welkin::launcher {
namespace {

namespace fs = std::filesystem;

/// Links can make a modpack hold itself.
constexpr int max_modpack_depth = 8;

void collect(const fs::path& folder, int depth, Mods& mods) {
    std::error_code ignored;
    const auto has = [&](const fs::path& file) { return fs::exists(file, ignored); };
    for (const fs::path& mod : fs::directory_iterator(folder, ignored)) {
        if (mod.filename().native().starts_with('.'))
            continue;
        if (has(mod / "modpack.conf") || has(mod / "modpack.txt")) {
            if (depth < max_modpack_depth)
                collect(mod, depth + 1, mods);
        } else if (has(mod / "init.lua")) {
            const std::string name =
                has(mod / "mod.conf") ? settings::parse_config(platform::read_file(mod / "mod.conf"))["name"] : "";
            mods.emplace(name.empty() ? mod.filename().string() : name, mod);
        }
    }
}

} // namespace

Mods mods_in(const fs::path& folder) {
    Mods mods;
    collect(folder, 0, mods);
    return mods;
}

Mods mods_enabled_in(const fs::path& world, const fs::path& game) {
    constexpr std::string_view prefix = "load_mod_";
    Mods enabled;
    // Other than `true`, a value is the mod's place, such as "mods/pack/name".
    for (const auto& [setting, value] : settings::read_config_file(world / "world.mt").values())
        if (setting.starts_with(prefix) && value != "false" && value != "nil")
            enabled[setting.substr(prefix.size())];
    if (enabled.empty())
        return enabled;

    for (const fs::path& folder : {game / "mods", world / "worldmods"})
        for (const auto& [name, mod] : mods_in(folder))
            enabled.erase(name);
    std::vector<fs::path> folders = mod_folders();
    folders.insert(folders.begin(), fs::canonical(world).parent_path().parent_path() / "mods");
    for (const fs::path& folder : folders)
        for (const auto& [name, mod] : mods_in(folder))
            if (const auto wanted = enabled.find(name); wanted != enabled.end() && wanted->second.empty())
                wanted->second = mod;
    return enabled;
}

} // namespace welkin::launcher
