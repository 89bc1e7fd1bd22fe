#include "launcher/installation.h"

#include "platform/files.h"
#include "settings/config_file.h"

#include <fmt/format.h>

#include <cstdlib>
#include <iomanip>
#include <sstream>

namespace welkin::launcher {
namespace {

namespace fs = std::filesystem;

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

std::vector<fs::path> split_path_list(const std::string& list) {
    std::vector<fs::path> folders;
    std::istringstream stream(list);
    for (std::string folder; std::getline(stream, folder, ':');)
        if (!folder.empty())
            folders.emplace_back(folder);
    return folders;
}

/// Each may hold games/ and worlds/.
std::vector<fs::path> user_folders() {
    std::vector<fs::path> folders{platform::user_folder()};
    for (const fs::path& folder : split_path_list(variable("LUANTI_USER_PATH") + ':' + variable("MINETEST_USER_PATH")))
        folders.push_back(folder);
    for (const char* name : {".luanti", ".minetest"})
        folders.push_back(fs::path(variable("HOME")) / name);
    return folders;
}

/// Where games and mods are installed with a server.
std::vector<fs::path> shared_folders() {
    // A server that runs from its build folder keeps everything there.
    std::vector<fs::path> folders{
        fs::weakly_canonical(find_program(server_command().front())).parent_path().parent_path()};
    for (const fs::path share : {"/usr/share/games", "/usr/share", "/usr/local/share"})
        for (const char* name : {"luanti", "minetest"})
            folders.push_back(share / name);
    return folders;
}

} // namespace

std::vector<std::string> server_command() {
    std::vector<std::string> command;
    std::istringstream words(variable("LUANTI_SERVER"));
    for (std::string word; words >> std::quoted(word);)
        command.push_back(word);
    if (!command.empty())
        return command;
    for (const char* program : {"luanti", "minetest"})
        if (const fs::path file = find_program(program); !file.empty())
            return {file, "--server"};
    throw std::runtime_error("local play needs Luanti's server: install the package luanti or minetest, "
                             "or put a server's command in LUANTI_SERVER");
}

fs::path find_program(const std::string& name) {
    if (name.find('/') != std::string::npos)
        return name;
    // Debian installs games outside root's PATH.
    for (const fs::path& folder : split_path_list(variable("PATH") + ":/usr/games"))
        if (std::error_code ignored; fs::is_regular_file(folder / name, ignored))
            return folder / name;
    return {};
}

std::vector<fs::path> mod_folders() {
    std::vector<fs::path> folders = split_path_list(variable("LUANTI_MOD_PATH") + ':' + variable("MINETEST_MOD_PATH"));
    for (const std::vector<fs::path>& homes : {user_folders(), shared_folders()})
        for (const fs::path& home : homes)
            folders.push_back(home / "mods");
    return folders;
}

fs::path find_game(const std::string& id) {
    std::vector<fs::path> shelves = split_path_list(fmt::format(
        "{}:{}:{}", variable("LUANTI_GAME_PATH"), variable("MINETEST_GAME_PATH"), variable("MINETEST_SUBGAME_PATH")));
    for (const fs::path& folder : user_folders())
        shelves.push_back(folder / "games");
    shelves.push_back(platform::data_folder() / "games");
    for (const fs::path& folder : shared_folders())
        shelves.push_back(folder / "games");

    std::vector<std::string> searched;
    for (const fs::path& shelf : shelves) {
        for (const char* suffix : {"", "_game"})
            if (std::error_code ignored; fs::exists(shelf / (id + suffix) / "game.conf", ignored))
                return fs::canonical(shelf / (id + suffix));
        searched.push_back(shelf);
    }
    for (const fs::path& shelf : shelves) {
        std::error_code no_shelf;
        for (const fs::directory_entry& game : fs::directory_iterator(shelf, no_shelf))
            if (answers_to(game, id))
                return fs::canonical(game);
    }
    throw std::runtime_error(fmt::format("there is no game \"{}\" in any of {}", id, fmt::join(searched, ", ")));
}

std::string id_of(const fs::path& game) {
    std::string id = game.filename();
    return id.ends_with("_game") ? id.substr(0, id.rfind('_')) : id;
}

bool answers_to(const fs::path& game, const std::string& id) {
    if (std::error_code ignored; !fs::exists(game / "game.conf", ignored))
        return false;
    std::istringstream names(id_of(game) + ',' +
                             settings::parse_config(platform::read_file(game / "game.conf"))["aliases"]);
    for (std::string name; std::getline(names, name, ',');)
        if (!id.empty() && id_of(settings::trimmed(name)) == id_of(id))
            return true;
    return false;
}

fs::path world_named(const std::string& name) {
    for (const fs::path& folder : user_folders())
        if (std::error_code ignored; fs::exists(folder / "worlds" / name / "world.mt", ignored))
            return folder / "worlds" / name;
    return platform::user_folder() / "worlds" / name;
}

} // namespace welkin::launcher
