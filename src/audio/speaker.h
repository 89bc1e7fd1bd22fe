#pragma once

#include "sound/cue.h"

#include <memory>
#include <vector>

namespace welkin::media {
class Library;
}

namespace welkin::audio {

/// A Mixer and the system's Device on a thread of their own. No call waits for a file to decode or a device to open,
/// and a slow frame makes no gap in a sound.
class Speaker {
public:
    explicit Speaker(std::shared_ptr<const media::Library> library);
    ~Speaker();

    void play(sound::Id id, sound::Cue cue);
    void stop(sound::Id id);
    void fade(sound::Id id, float step, float gain);
    void move(sound::Id id, glm::vec3 position);
    /// Nothing is heard, and no device is opened, before a listener with some volume.
    void listen(const sound::Listener& listener);

    /// Every sound that is played turns up here once.
    std::vector<sound::Id> take_ended();

private:
    class Thread;
    std::unique_ptr<Thread> thread_;
};

} // namespace welkin::audio
