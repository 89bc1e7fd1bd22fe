#pragma once

#include "sound/decoder.h"

#include <vector>

namespace welkin::sound {

/// A sound file that is known to open.
struct Clip {
    std::string name;
    std::shared_ptr<const std::string> file;
    Format format;
};

using Samples = std::vector<std::int16_t>;

/// One pass through a clip, or endless ones with no gap between. Any call may throw wire::FormatError.
class Reader {
public:
    /// Without `decoded` samples, it decodes as it goes.
    Reader(const Clip& clip, std::shared_ptr<const Samples> decoded, double start_seconds, bool loop);

    /// Gives the number of samples, which is short only at the end.
    std::size_t read(std::span<std::int16_t> samples);

private:
    void seek(std::int64_t frame);
    std::size_t read_to_end(std::span<std::int16_t> samples);

    std::shared_ptr<const Samples> decoded_;
    std::span<const std::int16_t> unread_;
    std::unique_ptr<Decoder> decoder_;
    int channels_;
    bool loop_;
};

} // namespace welkin::sound
