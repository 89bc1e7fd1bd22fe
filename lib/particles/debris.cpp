#include "particles/debris.h"

namespace welkin::particles {

ParticleDefinition chip_of(world::Node node, glm::ivec3 position, float gravity, Random& random) {
    const auto within_unit_cube = [&random] { return glm::vec3{random.share(), random.share(), random.share()}; };
    constexpr float scatter = 0.5F;
    constexpr float speed = 3;
    return {.motion = {.position = glm::dvec3(position) + glm::dvec3(scatter * (within_unit_cube() - 0.5F)),
                       .velocity = speed * (within_unit_cube() - glm::vec3(0.5F, 0, 0.5F)),
                       .acceleration = {0, -gravity, 0},
                       .lifetime = random.share(),
                       .size = 0},
            .traits = {.node = node}};
}

ParticleDefinition smoke_puff(glm::dvec3 position, glm::vec2 size) {
    return {.motion = {.position = position, .lifetime = 1, .size = 1},
            .texture = {.expression = "smoke_puff.png", .scale = {.from = size, .to = size}}};
}

} // namespace welkin::particles
