#include "launcher/installation.h"

#include "platform/files.h"
#include "settings/config_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <iomanip>
#include <sstream>
#include <unistd.h>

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

/// Empty if there is no server.
std::vector<std::string> find_server() {
    std::vector<std::string> command;
    std::istringstream words(variable("LUANTI_SERVER"));
    for (std::string word; words >> std::quoted(word);)
        command.push_back(word);
    if (!command.empty())
        return command;
    for (const std::string program : {"luanti", "minetest"}) {
        if (const fs::path file = find_program(program + "server"); !file.empty())
            return {file};
        if (const fs::path file = find_program(program); !file.empty())
            return {file, "--server"};
    }
    return {};
}

/// A server that runs from its build folder keeps everything there.
std::optional<fs::path> server_folder() {
    const std::vector<std::string> command = find_server();
    std::error_code ignored;
    const fs::path folder =
        fs::weakly_canonical(find_program(command.empty() ? "" : command.front()), ignored).parent_path().parent_path();
    return folder.is_absolute() && fs::exists(folder / "builtin", ignored) ? std::optional(folder) : std::nullopt;
}

std::vector<fs::path> system_folders() {
    std::vector<fs::path> folders;
    for (const fs::path share : {"/usr/share/games", "/usr/share", "/usr/local/share"})
        for (const char* name : {"luanti", "minetest"})
            folders.push_back(share / name);
    return folders;
}

/// The folders in the variables, then the folder `name` of Welkin's, of the stock client's, and of each of `others`.
std::vector<fs::path> shelves(std::initializer_list<const char*> variables, const char* name,
                              const std::vector<fs::path>& others) {
    std::vector<fs::path> folders;
    for (const char* list : variables)
        std::ranges::move(split_path_list(variable(list)), std::back_inserter(folders));
    for (const std::vector<fs::path>& homes : {{platform::user_folder()}, stock_folders(), others})
        for (const fs::path& home : homes)
            folders.push_back(home / name);
    return folders;
}

} // namespace

std::vector<std::string> server_command() {
    std::vector<std::string> command = find_server();
    if (command.empty())
        throw std::runtime_error("local play needs Luanti's server: install the package luanti (in older systems, "
                                 "minetest), or put a server's command in LUANTI_SERVER");
    return command;
}

fs::path find_program(const std::string& name) {
    if (name.find('/') != std::string::npos)
        return name;
    // Debian installs games outside root's PATH.
    for (const fs::path& folder : split_path_list(variable("PATH") + ":/usr/games"))
        if (std::error_code ignored;
            fs::is_regular_file(folder / name, ignored) && access((folder / name).c_str(), X_OK) == 0)
            return folder / name;
    return {};
}

std::vector<fs::path> stock_folders() {
    std::vector<fs::path> folders =
        split_path_list(variable("LUANTI_USER_PATH") + ':' + variable("MINETEST_USER_PATH"));
    for (const char* name :
         {".luanti", ".minetest", ".var/app/org.luanti.luanti/.minetest", ".var/app/net.minetest.Minetest/.minetest"})
        folders.push_back(fs::path(variable("HOME")) / name);
    if (const std::optional<fs::path> folder = server_folder())
        folders.push_back(*folder);
    return folders;
}

std::vector<fs::path> mod_folders() {
    return shelves({"LUANTI_MOD_PATH", "MINETEST_MOD_PATH"}, "mods", system_folders());
}

std::vector<fs::path> game_folders() {
    std::vector<fs::path> others = system_folders();
    others.insert(others.begin(), platform::data_folder());
    return shelves({"LUANTI_GAME_PATH", "MINETEST_GAME_PATH", "MINETEST_SUBGAME_PATH"}, "games", others);
}

std::vector<fs::path> world_folders() {
    return shelves({"LUANTI_WORLD_PATH", "MINETEST_WORLD_PATH"}, "worlds", {});
}

fs::path find_game(const std::string& id) {
    const std::vector<fs::path> folders = game_folders();
    for (const fs::path& shelf : folders)
        for (const char* suffix : {"", "_game"})
            if (std::error_code ignored; fs::exists(shelf / (id + suffix) / "game.conf", ignored))
                return fs::absolute(shelf / (id + suffix));
    for (const fs::path& shelf : folders) {
        std::error_code no_shelf;
        for (const fs::directory_entry& game : fs::directory_iterator(shelf, no_shelf))
            if (answers_to(game, id))
                return fs::absolute(game);
    }
    const std::vector<std::string> searched(folders.begin(), folders.end());
    throw std::runtime_error(fmt::format("there is no game \"{}\" in any of {}", id, fmt::join(searched, ", ")));
}

std::string id_of(const fs::path& game) {
    std::string id = game.filename();
    return id.ends_with("_game") ? id.substr(0, id.rfind('_')) : id;
}

bool answers_to(const fs::path& game, const std::string& id) {
    if (std::error_code ignored; !fs::exists(game / "game.conf", ignored))
        return false;
    const std::string aliases = settings::parse_config(platform::read_file(game / "game.conf"))["aliases"];
    return std::ranges::any_of(settings::parse_list(id_of(game) + ',' + aliases),
                               [&](const std::string& name) { return id_of(name) == id_of(id); });
}

fs::path world_named(const std::string& name) {
    for (const fs::path& folder : world_folders())
        if (std::error_code ignored; fs::exists(folder / name / "world.mt", ignored))
            return folder / name;
    return platform::user_folder() / "worlds" / name;
}

} // namespace welkin::launcher
