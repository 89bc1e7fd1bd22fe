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

    bool points_at_object() const { return false; }
    /// Of the target, with the server's escapes.
    const std::string& info_text() const { return info_text_; }
    const Hand& hand() const { return hand_; }
    /// Valid until the next `advance`.
    const render::Marks* marks() const { return nullptr; }

private:
    Avatar& avatar_;
    Inventories& inventories_;
    Hand hand_;
    std::string info_text_;
};

} // namespace welkin::game
