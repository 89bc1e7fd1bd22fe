#pragma once

#include "game/cache_jobs.h"
#include "game/media_mirrors.h"
#include "media/library.h"
#include "net/messages.h"
#include "net/transport.h"

#include <set>

namespace welkin::game {

/// Fills a library with a server's files. Each is sought in the cache, then on the mirrors, and then asked of the
/// server. Sounds are most of a game's bytes, so they trickle in during play, unless one is hurried.
class MediaDownload {
public:
    /// The cache may be null.
    MediaDownload(const net::message::MediaList& list, std::shared_ptr<media::Library> library,
                  std::shared_ptr<media::Cache> cache, platform::Workers& workers);

    /// Wants one more file, at once.
    void push(const std::string& name, const std::string& sha1, bool cacheable);
    /// Moves a file to the front. False if it isn't awaited.
    bool hurry(const std::string& name);
    /// Starts on the files that joining doesn't wait for.
    void start_trickle() { trickling_ = true; }

    /// A file that isn't awaited is ignored. One that doesn't match its hash is left out, with a line in the log.
    void receive(const net::message::MediaFiles& files);
    /// Throws wire::FormatError past the limit on bytes, as do `push` and `receive`.
    void update(double seconds, net::Transport& transport);

    bool awaits(const std::string& name) const;
    bool idle() const { return wants_.empty(); }
    /// Counts files with the same content once.
    std::size_t urgent_files_left() const;
    /// From the server and its mirrors.
    std::size_t bytes_received() const { return bytes_from_server_ + mirrors_.bytes_received(); }

private:
    enum class Stage { unsought, at_cache, at_mirrors, for_server, at_server };
    /// One content, under all its names.
    struct Want {
        std::set<std::string> names;
        std::string asked_as; ///< Of the server.
        Stage stage = Stage::unsought;
        bool urgent = false;
        bool pushed = false;
        bool cacheable = false;
    };

    Want& want(const std::string& name, const std::string& sha1);
    void drop_name(const std::string& name);
    void ask_cache();
    std::vector<std::string> names_for_server();
    /// With no bytes, moves the file on to the next source.
    void take(const std::string& sha1, std::optional<std::string> bytes, Stage source);
    void count(std::size_t bytes);

    std::shared_ptr<media::Library> library_;
    CacheJobs cache_;
    MediaMirrors mirrors_;

    std::map<std::string, std::string> hashes_; ///< By name, of all files, here or not.
    std::map<std::string, Want> wants_;         ///< By hash, which also spreads out the large files.
    bool trickling_ = false;
    double seconds_since_answer_ = 0;
    std::size_t bytes_from_server_ = 0;
    std::size_t bytes_held_ = 0;
};

} // namespace welkin::game
