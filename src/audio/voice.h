#pragma once

#include "sound/playback.h"

#include <array>

namespace welkin::audio {

/// One OpenAL source of this thread's Device, kept about half a second ahead of what is heard.
class Voice {
public:
    Voice(sound::Reader reader, const sound::Playback& playback);
    ~Voice();
    Voice(const Voice&) = delete;
    Voice& operator=(const Voice&) = delete;

    /// Takes on the gain and position, and queues more samples. False once the last has been played.
    /// Throws wire::FormatError.
    bool follow(const sound::Playback& playback);

private:
    void queue_samples(const sound::Format& format);

    sound::Reader reader_;
    sound::Samples chunk_;
    bool read_all_ = false;
    unsigned source_ = 0;
    std::array<unsigned, 4> buffers_{};
    std::vector<unsigned> free_buffers_;
};

} // namespace welkin::audio
