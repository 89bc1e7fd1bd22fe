#pragma once

#include "media/cache.h"
#include "platform/workers.h"

namespace welkin::game {

/// Null, with a line in the log, if it can't be used: joining works without one.
std::shared_ptr<media::Cache> open_cache(const std::filesystem::path& file);

/// Reads and writes the media cache on the workers. If the cache fails, that is logged once, and it counts as empty.
class CacheJobs {
public:
    struct Found {
        std::string sha1;
        std::optional<std::string> bytes;
    };

    /// The cache may be null.
    CacheJobs(std::shared_ptr<media::Cache> cache, platform::Workers& workers)
        : cache_(std::move(cache)), workers_(workers) {}

    /// One search at a time.
    void search(std::vector<std::string> hashes);
    bool searching() const { return search_.valid(); }
    /// An answer for each hash, once the search is over.
    std::vector<Found> take_found();

    void keep(std::shared_ptr<const std::string> file) { unwritten_.push_back(std::move(file)); }
    /// Starts to write what was kept, as one transaction.
    void write();

private:
    void give_up(const std::exception& error);

    std::shared_ptr<media::Cache> cache_;
    platform::Workers& workers_;
    std::vector<std::string> sought_;
    std::future<std::vector<std::optional<std::string>>> search_;
    std::vector<std::shared_ptr<const std::string>> unwritten_;
    std::vector<std::future<void>> writes_;
};

} // namespace welkin::game
