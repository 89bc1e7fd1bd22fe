#pragma once

#include "particles/definition.h"
#include "particles/random.h"

/// The particles that a client makes of its own accord.
namespace welkin::particles {

/// A chip that flies off the node at `position`, and falls by `gravity`.
ParticleDefinition chip_of(world::Node node, glm::ivec3 position, float gravity, Random& random);

/// Where an object of this visual size has been killed.
ParticleDefinition smoke_puff(glm::dvec3 position, glm::vec2 size);

} // namespace welkin::particles
