#include "structure/game_source.h"

#include "launcher/installation.h"
#include "platform/files.h"
#include "wire/digest.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace welkin::structure {
namespace {

namespace fs = std::filesystem;

/// Empty if no folder from `path` up holds the marker.
fs::path enclosing(fs::path path, const char* marker) {
    for (path = fs::canonical(path); path.has_relative_path(); path = path.parent_path())
        if (std::error_code ignored; fs::exists(path / marker, ignored))
            return path;
    return {};
}

/// Visits a file, or those in and below a folder, in a fixed order. Like a server, it skips hidden ones and follows
/// links.
template <typename Visit>
void for_each_file(const fs::path& path, const Visit& visit, std::set<fs::path> parents = {}) {
    std::error_code ignored;
    if (fs::is_regular_file(path, ignored))
        return visit(path);
    if (!parents.insert(fs::canonical(path, ignored)).second)
        return; // Links may form a loop.
    const std::set<fs::path> entries{fs::directory_iterator(path, ignored), fs::directory_iterator()};
    for (const fs::path& entry : entries)
        if (!entry.filename().native().starts_with('.'))
            for_each_file(entry, visit, parents);
}

} // namespace

settings::Config read_world_config(const fs::path& world) {
    if (!fs::exists(world / "world.mt"))
        throw std::runtime_error(world.string() +
                                 " is a folder with no world.mt; name a world, a schematic or a Lua file");
    return settings::parse_config(platform::read_file(world / "world.mt"));
}

GameSource::GameSource(const std::string& game, fs::path world) : world_(std::move(world)) {
    settings::Config config = world_.empty() ? settings::Config{} : read_world_config(world_);
    for (const auto& [name, value] : config)
        if (name.starts_with("load_mod_") && value != "false")
            enabled_mods_[name] = value;

    if (!game.empty() && fs::exists(fs::path(game) / "game.conf"))
        game_ = fs::canonical(game);
    else if (game.find('/') != std::string::npos)
        throw std::runtime_error(game + " is not a Luanti game: it has no game.conf");
    else if (game.empty() && fs::exists(world_ / "game" / "game.conf"))
        game_ = fs::canonical(world_ / "game");
    else
        game_ = launcher::find_game(game.empty() ? config["gameid"] : game);
}

GameSource GameSource::around(const fs::path& subject, const std::string& game) {
    const fs::path world = enclosing(subject, "world.mt");
    if (!game.empty() || !world.empty())
        return {game, world};
    const fs::path home = enclosing(subject, "game.conf");
    if (home.empty())
        throw std::runtime_error("say with --game which game's nodes " + subject.string() + " is made of");
    return {home, {}};
}

std::string GameSource::fingerprint() const {
    const std::vector<std::string> command = launcher::server_command();
    std::string text = fmt::format("{}\n", fmt::join(command, " "));
    std::vector<fs::path> roots{launcher::find_program(command.front()), game_};
    if (!world_.empty())
        roots.push_back(world_ / "worldmods");
    // Only the server knows which folder a mod's name leads to, so all count.
    if (!enabled_mods_.empty())
        std::ranges::move(launcher::mod_folders(), std::back_inserter(roots));

    for (const auto& [name, value] : enabled_mods_)
        text += fmt::format("{} = {}\n", name, value);
    for (const fs::path& root : roots)
        for_each_file(root, [&](const fs::path& file) {
            text += fmt::format("{} {} {}\n", file.native(), fs::file_size(file),
                                fs::last_write_time(file).time_since_epoch().count());
        });
    return wire::sha256(text);
}

void GameSource::make_scratch_world(const fs::path& folder) const {
    // Copies and not links, as a mod may write to its own folder.
    const auto copy = [&](const char* name) {
        for_each_file(world_ / name, [&](const fs::path& file) {
            const fs::path target = folder / file.lexically_relative(world_);
            fs::create_directories(target.parent_path());
            fs::copy_file(file, target);
        });
    };
    if (!world_.empty())
        copy("worldmods");
    if (!world_.empty() && game_ == fs::weakly_canonical(world_ / "game"))
        copy("game");

    std::string text = fmt::format("gameid = {}\nbackend = dummy\n", launcher::id_of(game_));
    for (const auto& [name, value] : enabled_mods_)
        text += fmt::format("{} = {}\n", name, value);
    platform::write_file(folder / "world.mt", text);
}

} // namespace welkin::structure
