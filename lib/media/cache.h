#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace welkin::sqlite {
class Database;
}

namespace welkin::media {

/// Downloaded files, and results made from them, kept between runs in one SQLite file. Threads and programs may share
/// it. A damaged file, or one of an unknown format version, starts again empty. Where the file is unusable (a read-only
/// folder, a full disk), any call throws a std::runtime_error that names it and the cause.
class Cache {
public:
    static constexpr std::int64_t default_max_bytes = std::int64_t{2} << 30;

    /// Creates the file and its folders if need be. A store that takes it past `max_bytes` evicts what has gone unused
    /// the longest.
    explicit Cache(std::filesystem::path file, std::int64_t max_bytes = default_max_bytes);
    ~Cache();

    /// The file for each raw SHA-1.
    std::vector<std::optional<std::string>> find(std::span<const std::string> hashes);
    /// Stores all the files in one transaction.
    void store(std::span<const std::string_view> files);

    /// `recipe` is any key that tells apart the inputs and the version of what made the result.
    std::optional<std::string> find_result(std::string_view recipe);
    void store_result(std::string_view recipe, std::string_view result);

private:
    void open();
    template <typename Action>
    auto with_repair(const Action& action);
    template <typename Action>
    void write(const Action& action, bool stores = true);
    void note_use(std::string_view key);

    std::filesystem::path file_;
    std::int64_t max_bytes_;
    std::mutex mutex_;
    std::unique_ptr<sqlite::Database> database_;
    /// When each key was last used. Written with the next store, so that reading never takes the write lock.
    std::map<std::string, std::int64_t> uses_;
};

} // namespace welkin::media
