#pragma once

#include "entities/figure.h"
#include "mesh/appearance.h"
#include "net/object_commands.h"
#include "world/map.h"

namespace welkin::entities {

/// Finds the one light that a whole object takes from the map.
class LightProbe {
public:
    LightProbe(const world::Map& map, const mesh::Appearance& appearance);
    /// Takes the light curve and the style.
    void follow(const mesh::Options& options);

    /// The brightest at the middle and two corners of its body, raised by `glow`. Daylight where none is loaded.
    Light around(glm::dvec3 position, const net::Body& body, int glow) const;

private:
    const world::Map& map_;
    const mesh::Appearance& appearance_;
    std::array<std::uint8_t, 16> brightness_{};
    bool lamps_are_separate_ = false;
};

} // namespace welkin::entities
