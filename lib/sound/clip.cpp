#include "sound/clip.h"

#include <algorithm>

namespace welkin::sound {

Reader::Reader(const Clip& clip, std::shared_ptr<const Samples> decoded, double start_seconds, bool loop)
    : decoded_(std::move(decoded)), decoder_(decoded_ ? nullptr : std::make_unique<Decoder>(clip.file)),
      channels_(clip.format.channels), loop_(loop) {
    seek(std::min(static_cast<std::int64_t>(start_seconds * clip.format.rate), clip.format.frames));
}

void Reader::seek(std::int64_t frame) {
    if (decoder_)
        decoder_->seek(frame);
    else
        unread_ = std::span(*decoded_).subspan(std::min<std::size_t>(frame * channels_, decoded_->size()));
}

std::size_t Reader::read_to_end(std::span<std::int16_t> samples) {
    if (decoder_)
        return decoder_->read(samples);
    const std::size_t count = std::min(samples.size(), unread_.size());
    std::copy_n(unread_.begin(), count, samples.begin());
    unread_ = unread_.subspan(count);
    return count;
}

std::size_t Reader::read(std::span<std::int16_t> samples) {
    std::size_t count = read_to_end(samples);
    while (loop_ && count < samples.size()) {
        seek(0);
        const std::size_t more = read_to_end(samples.subspan(count));
        count += more;
        // Only long clips are streamed. One that lied about its length must not be sought over and over.
        if (more == 0 || decoder_)
            break;
    }
    return count;
}

} // namespace welkin::sound
