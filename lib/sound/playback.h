#pragma once

#include "sound/clip.h"
#include "sound/cue.h"

namespace welkin::sound {

/// Where one sound is in time and space, and how loud. It runs the same whether or not anything is heard.
class Playback {
public:
    Playback(std::shared_ptr<const Clip> clip, const Cue& cue);

    void advance(double seconds);
    /// The step is in gain a second, of either sign. A step of 0 does nothing.
    void fade(float step, float gain);
    void move(glm::vec3 position) { position_ = position; }

    const Clip& clip() const { return *clip_; }
    /// From the start of the clip.
    double seconds() const { return seconds_; }
    float pitch() const { return pitch_; }
    bool loops() const { return loop_; }
    const std::optional<glm::vec3>& position() const { return position_; }

    /// At a distance of one node, for a sound with a position.
    float gain() const;
    /// The gain that a listener there will get, once any fade-in is over.
    float loudness(glm::vec3 listener) const;

    bool played_out() const { return seconds_ >= clip_->format.seconds(); }
    bool faded_out() const { return fade_step_ > 0 && gain_ == 0 && target_gain_ == 0; }

private:
    void wrap();
    float boost() const;

    std::shared_ptr<const Clip> clip_;
    std::optional<glm::vec3> position_;
    float pitch_;
    bool loop_;
    double seconds_;
    float target_gain_;
    float fade_step_;
    float gain_;
};

} // namespace welkin::sound
