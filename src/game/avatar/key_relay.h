#pragma once

#include "game/avatar/steering.h"

namespace welkin::game {

/// The keys as the server is told of them. Mods look only once a server step, so each press and each gap between
/// presses is made to last that long.
class KeyRelay {
public:
    explicit KeyRelay(double server_step);

    /// Tells whether `keys()` has changed.
    bool advance(double seconds, const Keys& actual);
    const Keys& keys() const { return told_; }

private:
    struct Backlog {
        int changes = 0;
        double seconds_to_wait = 0;
    };

    double shortest_state_;
    Keys actual_;
    Keys told_;
    std::array<Backlog, net::request::each_key.size()> backlogs_;
};

} // namespace welkin::game
