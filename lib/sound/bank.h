#pragma once

#include "sound/clip.h"

#include <list>
#include <map>
#include <random>

namespace welkin::media {
class Library;
}

namespace welkin::sound {

/// A game's sound files, by group. It keeps the short ones that were last played decoded.
class Bank {
public:
    static constexpr std::size_t default_budget = 32 << 20;

    /// The budget is in bytes of decoded samples.
    explicit Bank(std::shared_ptr<const media::Library> library, std::size_t budget = default_budget);

    /// One of the group's files, at random. Null if none opens.
    std::shared_ptr<const Clip> pick(std::string_view group);
    /// Throws wire::FormatError.
    Reader open(const Clip& clip, double start_seconds, bool loop);
    /// Notes the problem, once, and picks the clip no more.
    void reject(const Clip& clip, std::string_view reason);

    /// Lines for the log, since the last call.
    std::vector<std::string> take_problems();
    std::size_t decoded_bytes() const { return decoded_bytes_; }

private:
    using File = std::shared_ptr<const std::string>;
    struct Decoded {
        File file;
        std::shared_ptr<const Samples> samples;
    };

    std::shared_ptr<const Clip> examine(const std::string& name, const File& file);
    std::shared_ptr<const Samples> decoded(const Clip& clip);

    std::shared_ptr<const media::Library> library_;
    std::size_t budget_;
    struct Entry {
        File file;                        ///< A push may replace it.
        std::shared_ptr<const Clip> clip; ///< Null if the file is bad.
    };
    std::map<std::string, Entry> entries_;
    std::list<Decoded> decoded_; ///< The last used comes first.
    std::size_t decoded_bytes_ = 0;
    std::minstd_rand random_{std::random_device()()};
    std::vector<std::string> problems_;
};

} // namespace welkin::sound
