#include "preview/file_watch.h"

#include <fmt/core.h>

#include <sys/stat.h>
#include <utility>

namespace welkin::preview {
namespace {

namespace fs = std::filesystem;

std::string stamp_of_one(const fs::path& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0)
        return {};
    return fmt::format("{} {} {}.{};", status.st_ino, status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

std::string stamp_of(const fs::path& path) {
    std::string stamp = stamp_of_one(path);
    std::error_code error;
    for (fs::recursive_directory_iterator entry(path, fs::directory_options::skip_permission_denied, error), end;
         !error && entry != end; entry.increment(error))
        stamp += stamp_of_one(entry->path());
    return stamp;
}

} // namespace

void FileWatch::add(const fs::path& path) {
    const std::string stamp = stamp_of(path);
    paths_[path] = {stamp, stamp};
}

bool FileWatch::poll() {
    bool changed = false;
    bool at_rest = true;
    for (auto& [path, stamps] : paths_) {
        const std::string before = std::exchange(stamps.last_seen, stamp_of(path));
        at_rest &= stamps.last_seen == before;
        changed |= stamps.last_seen != stamps.reported;
    }
    if (!changed || !at_rest)
        return false;
    for (auto& [path, stamps] : paths_)
        stamps.reported = stamps.last_seen;
    return true;
}

} // namespace welkin::preview
