#pragma once

#include "game/avatar/camera_rig.h"
#include "game/avatar/gait.h"
#include "game/avatar/key_relay.h"
#include "game/avatar/lens.h"
#include "game/avatar/local_animation.h"
#include "game/avatar/pilot.h"
#include "game/avatar/vitals.h"
#include "game/venue.h"

namespace welkin::game {

class Sounds;

/// The player's body and eyes. It moves them, and tells the server where they are.
class Avatar {
public:
    Avatar(Venue& venue, Sounds& sounds, float position_interval);

    void handle(const net::message::Teleport& teleport);
    void handle(const net::message::Shift& shift) { player_.place(player_.position + glm::dvec3(shift.offset)); }
    void handle(const net::message::Push& push) { player_.push(push.velocity); }
    void handle(const net::message::Movement& movement) { player_.movement = movement; }
    void handle(const net::message::Health& health);
    void handle(const net::message::Breath& breath) { breath_ = breath.points; }
    void handle(const net::message::FieldOfView& field) { lens_.take(field); }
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
    /// Those that the player has both chosen and been allowed.
    MoveModes modes() const;
    /// Where the player's aim starts: the eye with the server's offset, and no bobbing or flinch.
    glm::dvec3 head() const { return head_; }
    CameraMode camera_mode() const { return rig_.mode(); }
    bool can_zoom() const { return lens_.can_zoom(); }
    /// As of the last frame, for the requests that carry it.
    const net::request::PlayerState& state() const { return state_; }

    int health() const { return vitals_.health().value_or(0); }
    int breath() const { return breath_; }
    bool is_dead() const;
    /// The opacity of the red that a hurt lays over the picture.
    float damage_flash() const { return vitals_.flash(); }

private:
    void look(double seconds, glm::vec2 turn, const MovingOptions& options);
    Player::Events move(double seconds, const Keys& keys, const MovingOptions& options);
    void play_steps(Gait::Beat beat);
    Viewpoint viewpoint(glm::ivec2 viewport, const MovingOptions& options);
    void report(double seconds, const Keys& keys, const Viewpoint& viewpoint, bool at_once);
    int damage_of(const Player::Events& events) const;

    Venue& venue_;
    Sounds& sounds_;
    double position_interval_;
    Player player_;
    Pilot pilot_;
    Gait gait_;
    Vitals vitals_;
    Lens lens_;
    CameraRig rig_;
    LocalAnimation local_animation_;
    KeyRelay relay_{position_interval_};

    glm::dvec3 head_{};
    net::request::PlayerState state_{};
    int breath_ = 0;
    bool placed_ = false;
    double seconds_to_report_ = 0;
    std::string last_report_;
    int repeats_ = 0;
};

} // namespace welkin::game
