#include "launcher/stock_settings.h"

#include "launcher/installation.h"

#include <algorithm>
#include <array>

namespace welkin::launcher {
namespace {

namespace fs = std::filesystem;

/// LocalServer sets the address and SinglePlayer the accounts' rules after these, so they needn't be listed.
bool is_for_hosting(std::string_view name) {
    constexpr std::array prefixes{"secure.", "prometheus_", "serverlist_", "local_play."};
    constexpr std::array names{"port",
                               "server_address",
                               "server_url",
                               "remote_media",
                               "default_password",
                               "protocol_version_min",
                               "strict_protocol_version_checking"};
    return std::ranges::count(names, name) > 0 ||
           std::ranges::any_of(prefixes, [&](const char* prefix) { return name.starts_with(prefix); });
}

} // namespace

fs::path stock_settings_file() {
    for (const fs::path& folder : stock_folders())
        if (std::error_code ignored; fs::is_regular_file(folder / "minetest.conf", ignored))
            return folder / "minetest.conf";
    return {};
}

settings::ConfigText users_game_settings(const fs::path& world) {
    fs::path file = stock_settings_file();
    for (const fs::path& folder : stock_folders())
        if (std::error_code ignored; fs::equivalent(folder / "worlds", world / "..", ignored))
            file = folder / "minetest.conf";

    // Written anew, so that no oddity of the file can make the server read our own lines as part of a value.
    const settings::ConfigText users = settings::read_config_file(file);
    settings::ConfigText kept;
    for (const settings::ConfigText::Entry& entry : users.entries()) {
        if (entry.name.empty() || is_for_hosting(entry.name))
            continue;
        if (entry.is_group)
            kept.set_group(entry.name, entry.value);
        else
            kept.set(entry.name, entry.value);
    }
    return kept;
}

} // namespace welkin::launcher
