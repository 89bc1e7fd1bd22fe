#include "testserver/home.h"

#include "support/files.h"

#include <cstdlib>

namespace welkin::test {

namespace fs = std::filesystem;

Home::Home() {
    set_variable("HOME", folder_.path().c_str());
    for (const char* name : {"XDG_DATA_HOME", "XDG_CACHE_HOME", "LUANTI_USER_PATH", "MINETEST_USER_PATH",
                             "LUANTI_WORLD_PATH", "MINETEST_WORLD_PATH"})
        set_variable(name, nullptr);
}

Home::~Home() {
    for (const auto& [name, value] : old_variables_)
        value ? setenv(name.c_str(), value->c_str(), 1) : unsetenv(name.c_str());
}

fs::path Home::write(const fs::path& name, std::string_view text) const {
    fs::create_directories((folder_ / name).parent_path());
    platform::write_file(folder_ / name, text);
    return folder_ / name;
}

void Home::set_variable(const std::string& name, const char* value) {
    const char* old = std::getenv(name.c_str());
    old_variables_.emplace(name, old ? std::optional<std::string>(old) : std::nullopt);
    value ? setenv(name.c_str(), value, 1) : unsetenv(name.c_str());
}

void Home::install_probe_game() const {
    fs::create_directories(folder_ / ".minetest/games");
    fs::copy(unittest_folder() / "session/game", folder_ / ".minetest/games/probe", fs::copy_options::recursive);
}

std::map<fs::path, std::string> files_in(const fs::path& folder) {
    std::map<fs::path, std::string> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder))
        files[entry.path().lexically_relative(folder)] = entry.is_directory() ? "" : platform::read_file(entry);
    return files;
}

} // namespace welkin::test
