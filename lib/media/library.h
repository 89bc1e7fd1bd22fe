#pragma once

#include "media/image.h"

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>

namespace welkin::media {

/// Of two files with one name, the higher priority wins, and then the later one.
enum class Priority { base, game, texture_pack };

/// The named files of one connection or mod folder. Thread-safe.
class Library {
public:
    /// Adds a file at Priority::game.
    void add(std::string name, std::string bytes);
    /// Adds the files in and below `folder` by their bare names, to be read when first used. Like Luanti, it skips
    /// subfolders whose names start with `.` or `_`. A missing folder adds nothing.
    void add_folder(const std::filesystem::path& folder, Priority priority);

    bool contains(std::string_view name) const;
    /// Null if there is no such file, or it can't be read.
    std::shared_ptr<const std::string> find(std::string_view name) const;
    /// The decoded file, which is kept for the next call. Throws FormatError.
    std::shared_ptr<const Image> image(std::string_view name) const;

private:
    struct File {
        Priority priority{};
        std::filesystem::path path;
        std::shared_ptr<const std::string> bytes;
        std::shared_ptr<const Image> image;
        std::string decoding_error;
    };

    void insert(std::string name, File file);

    mutable std::mutex mutex_;
    mutable std::map<std::string, File, std::less<>> files_;
    mutable std::size_t kept_pixels_ = 0;
};

} // namespace welkin::media
