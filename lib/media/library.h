#pragma once

#include "media/image.h"

#include <atomic>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace welkin::media {

/// Of two files with one name, the higher priority wins, and then the later one.
enum class Priority { base, game, texture_pack };

/// The named files of one connection or mod folder. Thread-safe.
class Library {
public:
    /// Adds a file at Priority::game.
    void add(std::string name, std::string bytes);
    void add(std::string name, std::shared_ptr<const std::string> bytes);
    /// Adds the files in and below `folder` by their bare names, to be read when first used. Like Luanti, it skips
    /// subfolders whose names start with `.` or `_`. A missing folder adds nothing.
    void add_folder(const std::filesystem::path& folder, Priority priority);

    bool contains(std::string_view name) const;
    /// In alphabetical order.
    std::vector<std::string> names_ending(std::string_view ending) const;
    /// Null if there is no such file, or it can't be read.
    std::shared_ptr<const std::string> find(std::string_view name) const;
    /// The decoded file, which is kept for the next call. Throws FormatError.
    std::shared_ptr<const Image> image(std::string_view name) const;

private:
    friend class Arrivals;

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
    std::vector<std::string> added_; ///< What `add` was given, in order.
    std::atomic<std::size_t> added_count_ = 0;
};

/// Tells whoever keeps things built from a library's files which of them to build again: servers push files in play.
///
///     if (arrivals.poll())
///         std::erase_if(textures, [&](const auto& entry) { return arrivals.affect(entry.first); });
class Arrivals {
public:
    /// The library must outlive this.
    explicit Arrivals(const Library& library) : library_(&library), seen_(library.added_count_) {}

    /// Whether files have been added since the last call. Cheap enough for every frame.
    bool poll();
    /// Whether a file name, or a texture with modifiers, mentions any of the files that the last poll found.
    bool affect(std::string_view expression) const;

private:
    const Library* library_;
    std::size_t seen_;
    std::vector<std::string> names_;
};

} // namespace welkin::media
