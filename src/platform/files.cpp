#include "platform/files.h"

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <sstream>

namespace welkin::platform {
namespace {

std::filesystem::path xdg_folder(const char* variable, const char* default_in_home) {
    if (const char* value = std::getenv(variable); value && *value)
        return std::filesystem::path(value) / "welkin";
    const char* home = std::getenv("HOME");
    return std::filesystem::path(home ? home : ".") / default_in_home / "welkin";
}

} // namespace

std::filesystem::path data_folder() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

std::filesystem::path cache_folder() {
    return xdg_folder("XDG_CACHE_HOME", ".cache");
}

std::filesystem::path user_folder() {
    return xdg_folder("XDG_DATA_HOME", ".local/share");
}

std::string read_file(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    if (file)
        file.peek(); // A folder opens, but can't be read.
    if (file.fail())
        throw std::system_error(errno, std::generic_category(), "cannot read " + path.string());
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return std::move(bytes).str();
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
    std::ofstream file(path, std::ios::binary);
    if (!(file << bytes << std::flush))
        throw std::system_error(errno, std::generic_category(), "cannot write " + path.string());
}

ScratchFolder::ScratchFolder() {
    std::string name = std::filesystem::temp_directory_path() / "welkin-XXXXXX";
    if (!mkdtemp(name.data()))
        throw std::system_error(errno, std::generic_category(), name);
    path_ = name;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace welkin::platform
