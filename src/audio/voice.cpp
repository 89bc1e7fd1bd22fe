#include "audio/voice.h"

#include "audio/device.h"

#include <AL/al.h>

#include <algorithm>

namespace welkin::audio {
namespace {

std::size_t samples_per_buffer(const sound::Playback& playback) {
    constexpr double seconds = 0.125;
    const sound::Format& format = playback.clip().format;
    const double frames = std::clamp(seconds * format.rate * playback.pitch(), 256.0, 32768.0);
    return static_cast<std::size_t>(frames) * format.channels;
}

ALint source_value(ALuint source, ALenum name) {
    ALint value = 0;
    alGetSourcei(source, name, &value);
    return value;
}

} // namespace

Voice::Voice(sound::Reader reader, const sound::Playback& playback)
    : reader_(std::move(reader)), chunk_(samples_per_buffer(playback)) {
    alGenSources(1, &source_);
    alGenBuffers(std::ssize(buffers_), buffers_.data());
    free_buffers_.assign(buffers_.begin(), buffers_.end());
    alSourcef(source_, AL_PITCH, playback.pitch());
    alSourcei(source_, AL_SOURCE_RELATIVE, !playback.position());
}

Voice::~Voice() {
    alDeleteSources(1, &source_);
    alDeleteBuffers(std::ssize(buffers_), buffers_.data());
}

bool Voice::follow(const sound::Playback& playback) {
    const glm::vec3 position = to_openal(playback.position().value_or(glm::vec3{}));
    alSourcefv(source_, AL_POSITION, &position.x);
    alSourcef(source_, AL_GAIN, playback.gain());

    // Asked first: a source that stops later would start again with buffers that it has played.
    const bool playing = source_value(source_, AL_SOURCE_STATE) == AL_PLAYING;
    for (ALint count = source_value(source_, AL_BUFFERS_PROCESSED); count > 0; --count)
        alSourceUnqueueBuffers(source_, 1, &free_buffers_.emplace_back());
    queue_samples(playback.clip().format);
    if (free_buffers_.size() == buffers_.size())
        return false;
    if (!playing)
        alSourcePlay(source_);
    return true;
}

void Voice::queue_samples(const sound::Format& format) {
    for (; !read_all_ && !free_buffers_.empty(); free_buffers_.pop_back()) {
        const std::size_t count = reader_.read(chunk_);
        read_all_ = count < chunk_.size();
        if (count == 0)
            return;
        alBufferData(free_buffers_.back(), format.channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, chunk_.data(),
                     static_cast<ALsizei>(count * sizeof chunk_[0]), format.rate);
        alSourceQueueBuffers(source_, 1, &free_buffers_.back());
    }
}

} // namespace welkin::audio
