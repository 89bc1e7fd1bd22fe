#pragma once

#include "clouds/mesh.h"

#include <glm/vec3.hpp>

#include <array>
#include <memory>

namespace welkin::clouds {

/// The clouds at one moment. Places are in nodes from the eye, so that floats hold them anywhere in the world.
struct Scene {
    std::shared_ptr<const Mesh> mesh;
    glm::vec2 corner{}; ///< The mesh's origin.
    float bottom = 0;
    float top = 0;
    /// Without, `bottom` and `top` are the same.
    bool has_sides = false;
    float fog_start = 0;
    float fog_end = 0;
    /// Falls from 1 as the deck passes out of sight, far above or below.
    float presence = 1;

    // What the clouds' colour is multiplied by: on the cap, and at the foot and the head of each kind of side.
    glm::vec3 cap_shade{1};
    std::array<glm::vec3, 4> side_shades{};

    bool shows_cap() const { return bottom > 0 || top < 0; }
    float cap_height() const { return bottom > 0 ? bottom : top; }
    /// The first of the mesh's vertices of the cap that fog may touch. Fog touches none before it.
    int first_fogged_of_cap() const;

    /// The faces cut space into shells, which any line of sight meets in rising order: 0 is short of the deck,
    /// 1 + n is ring n within it, and the last is past it.
    int shell_of(glm::vec3 place) const;
    /// How many of the mesh's vertices, from the first, are of sides behind a shell. The cap is behind shell 0 only.
    int sides_behind(int shell) const;
};

} // namespace welkin::clouds
