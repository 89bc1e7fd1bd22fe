#include "game/scenery_feed.h"

#include "game/scenery.h"
#include "net/requests.h"
#include "sky/packet.h"

namespace welkin::game {

namespace {

/// The sky mod normally answers within a server step.
constexpr double max_seconds_for_sky = 2;

} // namespace

SceneryFeed::SceneryFeed(Venue& venue)
    : venue_(venue), server_has_sky_mod_(venue.content.library->contains(sky::marker_texture)) {
    if (server_has_sky_mod_)
        venue.transport.send(
            net::request::field_after_ready(sky::hello_field, sky::hello(venue.scenery.lights().enabled())));
}

void SceneryFeed::handle(const net::message::LegacySky& legacy) {
    using Part = net::message::LegacySky::Part;
    switch (legacy.part) {
    case Part::sky: return venue_.scenery.sky().receive_legacy(sky::LegacyPacket::sky, legacy.body);
    case Part::sun: return venue_.scenery.sky().receive_legacy(sky::LegacyPacket::sun, legacy.body);
    case Part::moon: return venue_.scenery.sky().receive_legacy(sky::LegacyPacket::moon, legacy.body);
    case Part::stars: return venue_.scenery.sky().receive_legacy(sky::LegacyPacket::stars, legacy.body);
    case Part::clouds: return venue_.scenery.sky().receive_legacy(sky::LegacyPacket::clouds, legacy.body);
    }
}

void SceneryFeed::handle(const net::message::Particles& particles) {
    for (const std::string& body : particles.bodies)
        venue_.scenery.particles().receive_particle(body);
}

void SceneryFeed::handle(const net::message::ParticleSpawner& spawner) {
    venue_.scenery.particles().receive_spawner(spawner.body, spawner.protocol);
}

void SceneryFeed::handle(const net::message::ParticleSpawnerRemoval& removal) {
    venue_.scenery.particles().swarm().remove_spawner(removal.id);
}

void SceneryFeed::advance(double seconds) {
    seconds_ += seconds;
    time_.time_of_day = glm::fract(time_.time_of_day + time_.days_per_second * seconds);
}

void SceneryFeed::complete(Viewpoint& viewpoint) const {
    viewpoint.time_of_day = time_.time_of_day;
    viewpoint.day_night_ratio = day_night_ratio_;
    // A server that limits the view means its fog to be seen.
    viewpoint.view.fog |= venue_.scenery.sky().legacy().air.fog_distance && !venue_.has_privilege("debug");
}

bool SceneryFeed::sky_is_ready() const {
    const skyscape::Skyscape& sky = venue_.scenery.sky();
    return ((!server_has_sky_mod_ || sky.has_snapshot()) && !sky.loading()) || seconds_ > max_seconds_for_sky;
}

} // namespace welkin::game
