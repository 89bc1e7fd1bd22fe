#pragma once

#include "mesh/culling/view_volume.h"
#include "particles/particle.h"
#include "world/daylight.h"

namespace welkin::lights {
class Field;
}

namespace welkin::particles {

struct Lighting {
    const world::Map& map;
    const content::NodeTable& nodes;
    const world::LightCurve& curve;
    float day_night_ratio = 1;
    /// What sky layers add where sky light is full.
    glm::vec3 from_layers{};
    const lights::Field* dynamic = nullptr;
    bool warm = false; ///< Lamps are tinted.

    /// What a particle's colour is multiplied by, in 0..1.
    glm::vec3 at(glm::dvec3 position, int glow) const;
};

struct Viewer {
    glm::dvec3 eye;
    glm::vec3 right;
    glm::vec3 up;
    mesh::ViewVolume volume;
};

/// Turns particles into the sprites that a viewer sees.
class Portrayal {
public:
    /// How many times over the sprites may fill the view. Past it, the youngest are left out, or a frame could take
    /// minutes.
    static constexpr float max_overdraw = 256;

    /// Valid until the next call, and while the particles live.
    const Scene& of(std::span<const Particle> particles, const Viewer& viewer, const Lighting& lighting);

private:
    std::optional<Sprite> sprite_of(const Particle& particle, const Viewer& viewer, const Lighting& lighting);

    Random random_;
    Scene scene_;
};

} // namespace welkin::particles
