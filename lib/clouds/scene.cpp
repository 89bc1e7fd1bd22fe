#include "clouds/scene.h"

#include <glm/common.hpp>

#include <algorithm>

namespace welkin::clouds {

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
