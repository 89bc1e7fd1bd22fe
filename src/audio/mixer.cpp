#include "audio/mixer.h"

#include "wire/format_error.h"

#include <algorithm>
#include <utility>

namespace welkin::audio {

void Mixer::play(sound::Id id, const sound::Cue& cue) {
    if (std::shared_ptr<const sound::Clip> clip = bank_.pick(cue.group))
        tracks_.emplace(id, Track{{std::move(clip), cue}});
    else
        ended_.push_back(id);
}

void Mixer::stop(sound::Id id) {
    if (tracks_.erase(id))
        ended_.push_back(id);
}

void Mixer::fade(sound::Id id, float step, float gain) {
    if (const auto track = tracks_.find(id); track != tracks_.end())
        track->second.playback.fade(step, gain);
}

void Mixer::move(sound::Id id, glm::vec3 position) {
    if (const auto track = tracks_.find(id); track != tracks_.end())
        track->second.playback.move(position);
}

void Mixer::advance(double seconds) {
    if (!listener_.paused)
        for (auto& [id, track] : tracks_)
            track.playback.advance(seconds);
}

void Mixer::output(Device* device) {
    const bool audible = device != nullptr && listener_.volume > 0 && !listener_.paused;
    if (audible)
        device->place(listener_);
    share_out_voices(audible ? max_voices : 0);
    for (auto next = tracks_.begin(); next != tracks_.end();)
        if (auto& [id, track] = *next++; !keep_playing(track))
            stop(id);
}

void Mixer::share_out_voices(std::size_t count) {
    // So that two sounds of about the same loudness don't keep taking a voice from each other.
    constexpr float holders_lead = 1.25F;
    std::vector<std::pair<float, Track*>> ranking;
    for (auto& [id, track] : tracks_)
        ranking.emplace_back(track.playback.loudness(listener_.position) * (track.voice ? holders_lead : 1), &track);
    if (count > 0 && count < ranking.size())
        std::ranges::nth_element(ranking, ranking.begin() + count, std::greater());
    for (std::size_t rank = 0; rank < ranking.size(); ++rank) {
        auto [loudness, track] = ranking[rank];
        track->deserves_voice = rank < count && loudness > 0;
        if (!track->deserves_voice)
            track->voice.reset();
    }
}

bool Mixer::keep_playing(Track& track) {
    const sound::Playback& playback = track.playback;
    // A voice knows better than the clock when its last sample has been heard.
    if (playback.faded_out() || (!track.voice && playback.played_out()))
        return false;
    try {
        if (track.deserves_voice && !track.voice)
            track.voice =
                std::make_unique<Voice>(bank_.open(playback.clip(), playback.seconds(), playback.loops()), playback);
        return !track.voice || track.voice->follow(playback);
    } catch (const wire::FormatError& error) {
        bank_.reject(playback.clip(), error.what());
        return false;
    }
}

std::vector<sound::Id> Mixer::take_ended() {
    return std::exchange(ended_, {});
}

} // namespace welkin::audio
