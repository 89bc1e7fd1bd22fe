#pragma once

#include "game/controls.h"
#include "game/venue.h"

namespace welkin::game {

struct Viewpoint;

class Sounds {
public:
    explicit Sounds(Venue&) {}

    void advance(double, const Controls&, const Viewpoint&) {}
};

} // namespace welkin::game
