#pragma once

#include "game/venue.h"

namespace welkin::game {

class Hud {
public:
    explicit Hud(Venue&) {}
};

} // namespace welkin::game
