#pragma once

#include "preview/orbit.h"
#include "preview/scene.h"
#include "structure/loading.h"

namespace welkin::structure {

/// Scenes of the structure, under the preview's sky. `options` are those that it was loaded with.
preview::SceneMaker scenes_of(Structure structure, const game::Options& options, platform::Workers& workers);

preview::Orbit orbit_around(const Diorama& diorama);

} // namespace welkin::structure
