#pragma once

#include "particles/atlas.h"
#include "particles/spawner.h"

namespace welkin::mesh {
class Appearance;
}

namespace welkin::particles {

/// All living particles and spawners. Past a limit, new ones are left out.
class Swarm {
public:
    static constexpr std::size_t max_particles = 32'768;
    static constexpr std::size_t max_spawners = 8192;
    /// In the texture pools of all spawners together.
    static constexpr std::size_t max_styles = 131'072;

    /// Both must outlive it.
    Swarm(const mesh::Appearance& appearance, Atlas& atlas) : appearance_(appearance), atlas_(atlas) {}

    void add(const ParticleDefinition& particle);
    /// In place of any with the same id.
    void add(SpawnerDefinition definition);
    /// Its particles live on.
    void remove_spawner(std::uint32_t id);

    /// A particle's life begins once its picture is ready, so that even the briefest is seen.
    void advance(double seconds, const Surroundings& surroundings);

    std::span<const Particle> particles() const { return particles_; }
    std::size_t spawner_count() const { return sources_.size(); }

private:
    using Styles = std::vector<std::shared_ptr<const Style>>;
    struct Source {
        Spawner spawner;
        Styles styles;
    };

    Styles styles_for(const Traits& traits, std::span<const Texture> textures);
    void release(const Motion& motion, const Styles& styles);
    void run_spawners(double seconds, const Surroundings& surroundings);

    const mesh::Appearance& appearance_;
    Atlas& atlas_;
    Random random_;
    std::vector<Particle> particles_;
    std::map<std::uint32_t, Source> sources_;
    std::size_t style_count_ = 0;
};

} // namespace welkin::particles
