#include "launcher/overlay.h"

#include "launcher/installation.h"
#include "platform/files.h"
#include "settings/config_text.h"

namespace welkin::launcher {

namespace fs = std::filesystem;

std::string make_overlay(const fs::path& games, const fs::path& game, const Mods& more_mods,
                         const std::string& first_mod) {
    // Under the game's own id, a new server would prefer the installed game.
    std::string id = id_of(game) + (more_mods.empty() ? "" : "_welkin");
    const fs::path overlay = games / id;
    fs::create_directories(overlay / "mods");
    // Old servers want real files at the top.
    for (const fs::directory_entry& entry : fs::directory_iterator(game)) {
        if (entry.is_regular_file())
            platform::write_file(overlay / entry.path().filename(), platform::read_file(entry));
        else if (entry.path().filename() != "mods")
            fs::create_symlink(entry, overlay / entry.path().filename());
    }
    std::error_code no_mods;
    for (const fs::directory_entry& mod : fs::directory_iterator(game / "mods", no_mods))
        fs::create_symlink(mod, overlay / "mods" / mod.path().filename());

    const Mods own_mods = mods_in(game / "mods");
    for (const auto& [name, mod] : more_mods) {
        // Of the mods that depend on nothing, the last by its folder's name loads first.
        fs::path link = overlay / "mods" / (name == first_mod ? '~' + name : name);
        if (own_mods.contains(name))
            continue;
        // A modpack may have the name. A mod.conf, which most mods have, makes the folder's name unimportant.
        while (fs::exists(fs::symlink_status(link)))
            link += '_';
        fs::create_symlink(fs::canonical(mod), link);
    }
    // New servers can be told outright.
    if (settings::ConfigText config(platform::read_file(overlay / "game.conf"));
        !first_mod.empty() && !config.values().contains("first_mod")) {
        config.set("first_mod", first_mod);
        platform::write_file(overlay / "game.conf", config.text());
    }
    return id;
}

} // namespace welkin::launcher
