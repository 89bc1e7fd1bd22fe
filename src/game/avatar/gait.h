#pragma once

#include "game/avatar/player.h"

namespace welkin::game {

/// The rhythm of the player's steps, which sways the head and times the sounds.
class Gait {
public:
    struct Beat {
        bool footstep = false;
        bool jump = false;
    };

    Beat advance(double seconds, const Player& player, const Player::Events& events, bool flies);
    /// To the right and up, in nodes.
    glm::dvec2 sway() const;

private:
    /// Tells whether a foot came down.
    bool stride(double seconds, double pace);

    double steps_ = 0; ///< From 0 to 2: the right foot, then the left.
    double since_footstep_ = 1;
    double since_jump_ = 1;
};

} // namespace welkin::game
