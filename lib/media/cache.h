#pragma once

#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace welkin::sqlite {
class Database;
}

namespace welkin::media {

/// Downloaded files, and results made from them, kept between runs in one SQLite file. Threads and programs may share
/// it. A damaged file, or one of another format version, starts again empty. Where the file is unusable (a read-only
/// folder, a full disk), any call throws a std::runtime_error that names it and the cause.
class Cache {
public:
    /// Creates the file and its folders if need be.
    explicit Cache(std::filesystem::path file);
    ~Cache();

    /// The file with this raw SHA-1.
    std::optional<std::string> find(std::string_view sha1);
    /// Stores all the files in one transaction.
    void store(std::span<const std::string_view> files);

    /// `recipe` is any key that tells apart the inputs and the version of what made the result.
    std::optional<std::string> find_result(std::string_view recipe);
    void store_result(std::string_view recipe, std::string_view result);

private:
    void open();
    template <typename Action>
    auto with_repair(const Action& action);

    std::filesystem::path file_;
    std::mutex mutex_;
    std::unique_ptr<sqlite::Database> database_;
};

} // namespace welkin::media
