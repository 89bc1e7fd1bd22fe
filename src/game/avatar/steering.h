#pragma once

#include "game/avatar/options.h"
#include "net/messages.h"
#include "net/object_commands.h"
#include "net/requests.h"

namespace welkin::game {

using Keys = net::request::Keys;

/// A game's movement settings under a player's overrides, in nodes and seconds.
struct Abilities {
    Abilities(const net::message::Movement& game, const net::PhysicsOverride& factors);

    double walk_speed;
    double crouch_speed;
    double fast_speed;
    double climb_speed;
    double jump_speed;
    double acceleration;
    double air_acceleration;
    double fast_acceleration;
    double gravity;
    double liquid_gravity;
    double fluidity;
    double most_liquid_drag;
};

/// What the player is in and on.
struct Footing {
    bool on_ground = false;
    bool swimming = false;
    bool wading = false; ///< The feet are in a liquid.
    bool climbing = false;
    bool can_jump = false;
    bool may_rise = true;    ///< No disable_jump node is here.
    bool may_descend = true; ///< Nor a disable_descend node.
    int resistance = 0;
    int slipperiness = 0;

    bool is_wet() const { return swimming || wading; }
};

/// What the keys ask of the body.
struct Effort {
    glm::dvec3 velocity{}; ///< To the player's right, up and ahead.
    double level_acceleration = 0;
    double vertical_acceleration = 0;
    bool follows_pitch = false; ///< Ahead is where they look.
    bool jumps = false;
    bool stays_afloat = false;
};

/// `options.modes` are those that the player has both chosen and been allowed.
Effort effort_of(const Keys& keys, const MovingOptions& options, const Footing& footing, const Abilities& abilities);
/// Each gives the velocity after that long.
glm::dvec3 steered(glm::dvec3 velocity, const Effort& effort, float yaw, float pitch, double seconds);
glm::dvec3 resisted(glm::dvec3 velocity, const Footing& footing, const Abilities& abilities, double seconds);

} // namespace welkin::game
