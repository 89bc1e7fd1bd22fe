#pragma once

#include "game/venue.h"

namespace welkin::game {

class PushedMedia {
public:
    explicit PushedMedia(Venue&) {}

    void advance(double) {}
};

} // namespace welkin::game
