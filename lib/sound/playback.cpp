#include "sound/playback.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace welkin::sound {
namespace {

/// A positional sound has its stated gain at this many nodes.
constexpr float nominal_distance = 3;
/// Full volume across the whole world, and still far from overflowing.
constexpr float max_gain = 1e6;

} // namespace

Playback::Playback(std::shared_ptr<const Clip> clip, const Cue& cue)
    : clip_(std::move(clip)), position_(cue.position), pitch_(cue.pitch > 0 ? cue.pitch : 1), loop_(cue.loop),
      seconds_(cue.start_seconds), target_gain_(std::clamp(cue.gain, 0.0F, max_gain)),
      fade_step_(std::max(cue.fade, 0.0F)), gain_(fade_step_ > 0 ? 0 : target_gain_) {
    wrap();
    if (seconds_ < 0)
        seconds_ = std::max(seconds_ + clip_->format.seconds(), 0.0);
    advance(cue.late_seconds);
}

void Playback::wrap() {
    if (loop_ && clip_->format.frames > 0)
        seconds_ = std::fmod(seconds_, clip_->format.seconds());
}

void Playback::advance(double seconds) {
    seconds_ += seconds * pitch_;
    wrap();
    const float reach = fade_step_ * static_cast<float>(seconds);
    gain_ = std::clamp(target_gain_, gain_ - reach, gain_ + reach);
}

void Playback::fade(float step, float gain) {
    if (step == 0)
        return;
    fade_step_ = std::abs(step);
    target_gain_ = std::clamp(gain, 0.0F, max_gain);
}

float Playback::boost() const {
    return position_ ? nominal_distance : 1;
}

float Playback::gain() const {
    return gain_ * boost();
}

float Playback::loudness(glm::vec3 listener) const {
    const bool falls_off = position_ && clip_->format.channels == 1;
    const float distance = falls_off ? std::max(glm::distance(*position_, listener), 1.0F) : 1;
    return std::min(std::max(gain_, target_gain_) * boost() / distance, 1.0F);
}

} // namespace welkin::sound
