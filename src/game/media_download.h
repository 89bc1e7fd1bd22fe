#pragma once

#include "media/cache.h"
#include "media/library.h"
#include "net/messages.h"

namespace welkin::game {

/// Null, with a line in the log, if it can't be used: joining works without one.
std::shared_ptr<media::Cache> open_cache(const std::filesystem::path& file);

/// Fills a library with a server's files: from the cache where it has them, and otherwise as they arrive.
class MediaDownload {
public:
    /// Reads the cache, which may be null.
    MediaDownload(const net::message::MediaList& list, std::shared_ptr<media::Library> library,
                  std::shared_ptr<media::Cache> cache);

    std::vector<std::string> missing() const;
    /// A file that wasn't asked for is ignored. One that doesn't match its hash is left out, with a line in the log.
    void receive(net::message::MediaFiles files);

    bool done() const { return wanted_.empty(); }
    float progress() const;

private:
    template <typename Action>
    void with_cache(const Action& action);

    std::shared_ptr<media::Library> library_;
    std::shared_ptr<media::Cache> cache_;
    std::map<std::string, std::string> wanted_; ///< SHA-1 by name.
    std::size_t total_;
    std::size_t bytes_received_ = 0;
};

} // namespace welkin::game
