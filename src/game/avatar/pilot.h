#pragma once

#include "game/avatar/steering.h"
#include "game/controls.h"

namespace welkin::game {

/// Reads the player's controls as their options would have them read.
class Pilot {
public:
    /// A tap counts as held for its frame.
    Keys keys(const Controls& controls, const MovingOptions& options);
    /// The part of all turns so far that is due now.
    glm::vec2 smoothed(glm::vec2 turn, double seconds, const MovingOptions& options);
    void stop_turning() { unturned_ = {}; }

private:
    Keys last_;
    glm::vec2 unturned_{};
};

} // namespace welkin::game
