#pragma once

#include "game/content.h"
#include "game/log.h"
#include "particles/portrayal.h"
#include "particles/swarm.h"
#include "platform/workers.h"
#include "render/frame.h"

namespace welkin::entities {
class World;
}

namespace welkin::game {

/// A session's particles: reads them, has their textures built on the workers, and describes them for each frame.
class ParticleEffects {
public:
    /// The map must outlive it.
    ParticleEffects(const Content& content, const world::Map& map, platform::Workers& workers);

    /// What spawners attach to and particles hit. They must last while it advances.
    void set_objects(const entities::World& objects);

    // What is bad is left out, with a line in the log.
    void receive_particle(std::string_view bytes);
    void receive_spawner(std::string_view bytes, int protocol);

    particles::Swarm& swarm() { return swarm_; }
    bool loading() const { return !jobs_.empty(); }

    /// `frame` has its camera, sky and range. Null with no particles.
    const particles::Scene* advance(double seconds, const render::Frame& frame, const world::LightCurve& light_curve,
                                    float day_night_ratio);

private:
    struct Built {
        particles::Artwork artwork;
        std::vector<std::string> problems;
    };
    struct Job {
        std::shared_ptr<particles::Picture> picture;
        std::future<Built> result;
    };

    void build_pictures();

    std::shared_ptr<const mesh::Appearance> appearance_;
    std::shared_ptr<const media::Library> library_;
    media::Arrivals arrivals_{*library_};
    platform::Workers& workers_;
    particles::Surroundings surroundings_;
    particles::Atlas atlas_;
    particles::Swarm swarm_{*appearance_, atlas_};
    particles::Portrayal portrayal_;
    std::deque<Job> jobs_;
    ProblemLog problems_;
    double since_sweep_ = 0;
};

} // namespace welkin::game
