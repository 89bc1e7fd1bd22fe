#pragma once

#include "game/venue.h"
#include "net/messages.h"

namespace welkin::game {

struct Viewpoint;

/// Passes on what the server says of the time, the sky and particles.
class SceneryFeed {
public:
    /// Greets the sky mod, if the server has it.
    explicit SceneryFeed(Venue& venue);

    void handle(const net::message::Time& time) { time_ = time; }
    void handle(const net::message::DayNightOverride& change) { day_night_ratio_ = change.ratio; }
    void handle(const net::message::LegacySky& legacy);
    void handle(const net::message::Particles& particles);
    void handle(const net::message::ParticleSpawner& spawner);
    void handle(const net::message::ParticleSpawnerRemoval& removal);

    void advance(double seconds);
    /// Adds the time, and the server's restrictions.
    void complete(Viewpoint& viewpoint) const;
    /// Or it has been waited for long enough.
    bool sky_is_ready() const;

private:
    Venue& venue_;
    bool server_has_sky_mod_;
    net::message::Time time_{};
    std::optional<float> day_night_ratio_;
    double seconds_ = 0;
};

} // namespace welkin::game
