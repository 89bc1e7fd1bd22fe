#pragma once

namespace welkin::game {

/// Each takes effect only with its privilege.
struct MoveModes {
    bool fly = false;
    bool fast = false;
    bool noclip = false;
};

struct MovingOptions {
    MoveModes modes;
};

} // namespace welkin::game
