#pragma once

#include "mesh/workbench.h"

namespace welkin::mesh {

/// Lights the Shape of each node that has one, and adds the pieces that its neighbours don't hide.
void mesh_shaped_nodes(Workbench& bench);

} // namespace welkin::mesh
