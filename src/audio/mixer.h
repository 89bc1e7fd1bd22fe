#pragma once

#include "audio/device.h"
#include "audio/voice.h"
#include "sound/bank.h"

namespace welkin::audio {

/// Every sound that is playing. The loudest have a Voice. The rest, and all of them where nothing can be heard, only
/// keep time, so that they end when they should or come back in at the right place.
class Mixer {
public:
    static constexpr std::size_t max_voices = 128;

    explicit Mixer(sound::Bank& bank) : bank_(bank) {}

    /// A group with no usable file ends at once.
    void play(sound::Id id, const sound::Cue& cue);
    // These ignore a sound that has ended.
    void stop(sound::Id id);
    void fade(sound::Id id, float step, float gain);
    void move(sound::Id id, glm::vec3 position);
    void listen(const sound::Listener& listener) { listener_ = listener; }

    void advance(double seconds);
    /// Makes the changes heard, and is due several times a second. The device may be null, and must outlive its use.
    void output(Device* device);

    /// The sounds that have ended, for whatever reason, since the last call.
    std::vector<sound::Id> take_ended();
    bool idle() const { return tracks_.empty(); }

private:
    struct Track {
        sound::Playback playback;
        std::unique_ptr<Voice> voice;
        bool deserves_voice = false;
    };

    void share_out_voices(std::size_t count);
    bool keep_playing(Track& track);

    sound::Bank& bank_;
    sound::Listener listener_;
    std::map<sound::Id, Track> tracks_;
    std::vector<sound::Id> ended_;
};

} // namespace welkin::audio
