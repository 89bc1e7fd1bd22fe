#pragma once

#include "mesh/volume.h"

namespace welkin::mesh {

/// Which sides of the block are joined by space that isn't opaque.
SightLines find_sight_lines(const Volume& volume);

} // namespace welkin::mesh
