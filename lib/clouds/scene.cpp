#include "clouds/scene.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace welkin::clouds {

int Scene::first_fogged_of_cap() const {
    const float clear_reach = std::sqrt(std::max(fog_start * fog_start - cap_height() * cap_height(), 0.0F));
    const auto fogged = std::ranges::upper_bound(mesh->cap_reaches, clear_reach / cell_size);
    return mesh->side_ends.front() + vertices_per_quad * static_cast<int>(fogged - mesh->cap_reaches.begin());
}

int Scene::shell_of(glm::vec3 place) const {
    if ((bottom > 0 && place.y <= bottom) || (top < 0 && place.y >= top))
        return 0;
    const int rings = static_cast<int>(mesh->side_ends.size());
    if (place.y < bottom || place.y > top)
        return 1 + rings;
    const glm::vec2 steps = glm::abs(glm::floor((glm::vec2(place.x, place.z) - corner) / float{cell_size}));
    return 1 + std::min(static_cast<int>(steps.x + steps.y), rings);
}

int Scene::sides_behind(int shell) const {
    return has_sides && shell < std::ssize(mesh->side_ends) ? mesh->side_ends[shell] : 0;
}

} // namespace welkin::clouds
