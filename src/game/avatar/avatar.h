#pragma once

#include "game/avatar/camera_rig.h"
#include "game/avatar/local_animation.h"
#include "game/avatar/player.h"
#include "game/controls.h"
#include "game/venue.h"

namespace welkin::game {

class Sounds;

/// The player's body and eyes. It moves them, and tells the server where they are.
class Avatar {
public:
    Avatar(Venue& venue, Sounds& sounds, float position_interval);

    void handle(const net::message::Teleport& teleport);
    void handle(const net::message::Shift& shift) { player_.position += shift.offset; }
    void handle(const net::message::Push& push) { player_.velocity += push.velocity; }
    void handle(const net::message::Movement& movement) { player_.movement = movement; }
    void handle(const net::message::EyeOffsets& offsets) { rig_.offsets = offsets; }
    void handle(const net::message::CameraRestriction& restriction) { rig_.restrict_to(restriction.only_mode); }
    void handle(const net::message::LocalAnimations& animations) { local_animation_.take(animations); }
    /// For a command to the player's own object. Tells whether the object should obey it too.
    bool take(const net::ObjectCommand& command);

    /// Moves the player and then all objects, and gives the camera's place. The time of day is left to the caller.
    Viewpoint advance(double seconds, const Controls& controls);

    /// The server has said where the player is.
    bool is_placed() const { return placed_; }
    const Player& player() const { return player_; }
    CameraMode camera_mode() const { return rig_.mode(); }

private:
    void move(double seconds, const Keys& keys, const MoveModes& modes);
    Viewpoint viewpoint(glm::ivec2 viewport, const MoveModes& modes) const;
    void report(const Keys& keys, const Viewpoint& viewpoint);

    Venue& venue_;
    double position_interval_;
    Player player_;
    LocalAnimation local_animation_;
    CameraRig rig_;
    bool placed_ = false;
    double seconds_to_report_ = 0;
};

} // namespace welkin::game
