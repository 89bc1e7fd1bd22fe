#pragma once

#include "sky/appearance.h"

#include <array>
#include <optional>

namespace welkin::sky {

struct DirectionalLight {
    glm::vec3 direction{0, 1, 0}; ///< Of unit length, towards the light.
    glm::vec3 color{};
};

/// What the layers do to the world. Lights come on top of stock daylight, wherever sky light reaches.
struct Lighting {
    static constexpr std::size_t max_lights = 4;

    glm::vec3 fog{};
    glm::vec3 ambient{};
    /// The unused ones are black. Lights beyond these are added to the one nearest in direction.
    std::array<DirectionalLight, max_lights> lights{};
    std::size_t light_count = 0;
    /// Its colour includes the layer's share of daylight.
    std::optional<DirectionalLight> shadow_caster;
};

Lighting gather_lighting(std::span<const Appearance> appearances);

} // namespace welkin::sky
