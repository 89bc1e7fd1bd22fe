#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace welkin::preview {

/// Notices changes to files and folders. It goes by name, so it survives editors that save by renaming.
class FileWatch {
public:
    /// Call it before reading, so that no change slips between the two. The path need not exist.
    void add(const std::filesystem::path& path);
    /// True once after each change, when that has stayed as it is since the call before: a file that is still being
    /// written doesn't count yet.
    bool poll();

private:
    struct Stamps {
        std::string reported;
        std::string last_seen;
    };
    std::map<std::filesystem::path, Stamps> paths_;
};

} // namespace welkin::preview
