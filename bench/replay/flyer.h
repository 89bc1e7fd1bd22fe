#pragma once

#include "game/session.h"

namespace welkin::bench {

constexpr int frames_per_second = 60;
constexpr glm::ivec2 viewport{1280, 720};

/// Both lead north, with the head sweeping from side to side and nodding.
enum class Route {
    flight,   ///< At 20 nodes a second, as with the privilege `fast`.
    teleports ///< 160 nodes every 2 seconds.
};

/// In nodes from the origin.
float northing(Route route, float seconds);

/// A session on a fixed clock, whose player keeps to a route.
class Flyer {
public:
    Flyer(std::unique_ptr<net::Transport> transport, Route route, game::Options options);

    /// Plays one frame at the place that is `progress` frames along the route. Null while there is nothing to show.
    const render::Frame* advance(int progress);
    /// Null while joining.
    game::Play* play() { return session_.play(); }

private:
    Route route_;
    platform::Workers workers_;
    game::Session session_;
};

} // namespace welkin::bench
