#pragma once

#include "game/controls.h"
#include "game/entities/hand.h"
#include "game/venue.h"

namespace welkin::render {
struct Marks;
}

namespace welkin::game {

class Avatar;
class Forms;
class Inventories;
class Sounds;
struct Viewpoint;

/// What the player points at, and does to it.
class Actions {
public:
    Actions(Venue&, Avatar& avatar, Inventories& inventories, Forms&, Sounds&)
        : avatar_(avatar), inventories_(inventories) {}

    void advance(double seconds, const Controls& controls, const Viewpoint& viewpoint);

    const Hand& hand() const { return hand_; }
    /// Valid until the next `advance`.
    const render::Marks* marks() const { return nullptr; }

private:
    Avatar& avatar_;
    Inventories& inventories_;
    Hand hand_;
};

} // namespace welkin::game
