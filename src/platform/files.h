#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace welkin::platform {

/// The running program's folder, which also holds builtin/, client/ and games/.
std::filesystem::path data_folder();
/// Welkin's own folder for files that can be fetched or made again. It may not exist yet.
std::filesystem::path cache_folder();
/// Welkin's own folder for the user's worlds and settings. It may not exist yet.
std::filesystem::path user_folder();

// Both throw std::system_error, naming the file.
std::string read_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// A new, empty folder that is removed with this object.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

private:
    std::filesystem::path path_;
};

} // namespace welkin::platform
