#pragma once

#include "mesh/workbench.h"

namespace welkin::mesh {

/// Adds the faces of opaque cubes, glass and leaves.
void mesh_cubes(Workbench& bench);

} // namespace welkin::mesh
