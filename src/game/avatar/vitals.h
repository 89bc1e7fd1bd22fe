#pragma once

#include "content/node_table.h"
#include "net/messages.h"
#include "world/collision/collider.h"

namespace welkin::game {

/// The points that a landing costs a player with these armour groups.
int fall_damage(const world::Impact& landing, const content::NodeTable& nodes, const content::Groups& armor);

/// The player's health, and how a hurt shows.
class Vitals {
public:
    /// Tells whether it is a hurt that should be heard.
    bool take(const net::message::Health& health, int max_health);
    void advance(double seconds);

    /// Empty until the server has told.
    std::optional<int> health() const { return health_; }
    /// The opacity of the red over the picture.
    float flash() const { return flash_; }
    /// How far the head is knocked aside, in radians, and down, in nodes.
    float tilt() const;
    float dip() const;

private:
    float flinch() const;

    std::optional<int> health_;
    float flash_ = 0;
    float flinch_seconds_ = 0;
    float flinch_strength_ = 0;
};

} // namespace welkin::game
