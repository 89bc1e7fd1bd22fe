#include "launcher/players.h"

#include "launcher/worlds.h"
#include "net/srp.h"
#include "platform/files.h"
#include "platform/replace_file.h"
#include "settings/config_text.h"
#include "sqlite/database.h"
#include "wire/digest.h"

#include <fmt/core.h>

#include <algorithm>

namespace welkin::launcher {
namespace {

namespace fs = std::filesystem;

constexpr const char* password_file = "welkin_password";

/// Worlds from before 2017 name no backend, and keep a file for each player.
bool uses_sqlite(const fs::path& world, const char* store) {
    return settings::read_config_file(world / "world.mt").values()[store] == "sqlite3";
}

std::map<std::string, fs::path> player_files(const fs::path& world) {
    std::map<std::string, fs::path> files;
    std::error_code no_folder;
    for (const fs::directory_entry& file : fs::directory_iterator(world / "players", no_folder))
        if (file.is_regular_file())
            files[settings::parse_config(platform::read_file(file))["name"]] = file;
    files.erase("");
    return files;
}

/// Gives the stock player's rows to `name`, in place of any that it has.
void rename_rows(sqlite::Database& database, const char* table, const char* column, const std::string& name) {
    database.query(fmt::format("DELETE FROM {} WHERE {} = CAST(? AS TEXT)", table, column).c_str())
        .bind_blob(name)
        .step();
    database
        .query(
            fmt::format("UPDATE {0} SET {1} = CAST(? AS TEXT) WHERE {1} = '{2}'", table, column, stock_player).c_str())
        .bind_blob(name)
        .step();
}

void rename_player(const fs::path& world, const std::string& name) {
    if (uses_sqlite(world, "player_backend")) {
        sqlite::Database players(world / "players.sqlite", sqlite::Access::create);
        rename_rows(players, "player", "name", name);
        for (const char* table : {"player_metadata", "player_inventories", "player_inventory_items"})
            rename_rows(players, table, "player", name);
        return;
    }
    const std::map<std::string, fs::path> files = player_files(world);
    const fs::path& file = files.at(std::string(stock_player));
    settings::ConfigText player(platform::read_file(file));
    player.set("name", name);
    fs::remove(file);
    platform::write_file(files.contains(name) ? files.at(name) : world / "players" / name, player.text());
}

void rename_account(const fs::path& world, const std::string& name) {
    if (!uses_sqlite(world, "auth_backend") || !fs::exists(world / "auth.sqlite"))
        return;
    sqlite::Database accounts(world / "auth.sqlite", sqlite::Access::create);
    accounts.execute("PRAGMA foreign_keys = ON");
    rename_rows(accounts, "auth", "name", name);
    const std::string password = stored_password(name, kept_password(world));
    accounts.query("UPDATE auth SET password = CAST(? AS TEXT) WHERE name = CAST(? AS TEXT)")
        .bind_blob(password)
        .bind_blob(name)
        .step();
}

} // namespace

std::vector<std::string> players_of(const fs::path& world) {
    std::vector<std::string> names;
    if (!uses_sqlite(world, "player_backend")) {
        for (const auto& [name, file] : player_files(world))
            names.push_back(name);
    } else if (const fs::path file = world / "players.sqlite"; fs::exists(file) && !fs::is_empty(file)) {
        sqlite::Database players(file, sqlite::Access::read_only);
        for (sqlite::Query rows = players.query("SELECT name FROM player ORDER BY name"); rows.step();)
            names.emplace_back(rows.bytes(0));
    }
    return names;
}

std::string default_player(std::span<const std::string> players, const std::string& name_setting) {
    const auto is_known = [&](std::string_view name) { return std::ranges::count(players, name) > 0; };
    const bool is_usable = !name_setting.empty() && name_setting != stock_player;
    return is_usable && (is_known(name_setting) || !is_known("player")) ? name_setting : "player";
}

std::string kept_password(const fs::path& world) {
    const fs::path file = world / password_file;
    if (fs::exists(file) && fs::is_empty(file))
        fs::remove(file);
    if (!fs::exists(file))
        platform::replace_file(file, wire::encode_base64(net::random_bytes(18)));
    // A copy of the world may have lost that.
    fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
    return std::string(settings::trimmed(platform::read_file(file)));
}

std::string stored_password(const std::string& name, const std::string& password) {
    const auto unpadded = [](std::string_view bytes) {
        const std::string text = wire::encode_base64(bytes);
        return text.substr(0, text.find('='));
    };
    const std::string salt = net::random_bytes(16);
    return fmt::format("#1#{}#{}", unpadded(salt), unpadded(net::srp_verifier({name, password}, salt)));
}

fs::path import_stock_player(const fs::path& world, const std::string& name) {
    net::check_player_name(name);
    if (std::ranges::count(players_of(world), stock_player) == 0)
        throw std::runtime_error(fmt::format("this world has no player called {}", stock_player));
    settings::ConfigText config = settings::read_config_file(world / "world.mt");
    for (const auto& [store, backend] : config.values())
        if (store.ends_with("backend") && (backend == "postgresql" || backend == "redis"))
            throw std::runtime_error(fmt::format("a copy of this world would share its {} database", backend));

    const std::string title = fmt::format("{} (imported)", read_world(world).name);
    fs::path copy = unused_world_folder(title);
    // Hidden from the list of worlds until it is complete.
    const fs::path draft = copy.parent_path() / ".importing";
    try {
        fs::remove_all(draft);
        fs::create_directories(draft);
        // Links are followed, so that the copy shares no file with the original.
        fs::copy(world, draft, fs::copy_options::recursive);
        rename_player(draft, name);
        rename_account(draft, name);
        config.set("world_name", copy.filename().string());
        platform::write_file(draft / "world.mt", config.text());
        fs::rename(draft, copy);
    } catch (...) {
        std::error_code ignored;
        fs::remove_all(draft, ignored);
        throw;
    }
    return copy;
}

} // namespace welkin::launcher
