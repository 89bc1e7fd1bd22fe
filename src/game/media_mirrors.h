#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace welkin::game {

/// The web servers that a game server names for its media. Each holds files under their SHA-1 in hex, and lists them
/// in `index.mth`. None is contacted before a file is wanted.
class MediaMirrors {
public:
    struct Outcome {
        std::string sha1;
        /// Checked against the hash. None if no mirror gave the file.
        std::optional<std::string> bytes;
    };

    /// Takes base URLs, joined by commas.
    explicit MediaMirrors(std::string_view urls);
    ~MediaMirrors();

    /// Tries each mirror in turn. An index can't know of a pushed file, so that one is asked for anyway.
    void fetch(std::string sha1, bool pushed);
    /// Every fetch ends up here once.
    std::vector<Outcome> take_outcomes();
    std::size_t bytes_received() const;

private:
    struct Job;
    class Mirror;

    void pass_on(Job job, std::size_t first_mirror);

    std::vector<Mirror> mirrors_;
    std::vector<Outcome> outcomes_;
};

} // namespace welkin::game
