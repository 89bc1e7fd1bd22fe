#pragma once

#include "content/node_definition.h"

#include <span>

namespace welkin::mesh {

/// Cuts out of flat rectangles, which lie across `axis`, what the solid boxes cover or touch.
std::vector<content::Box> open_parts(std::vector<content::Box> rectangles, int axis,
                                     std::span<const content::Box> solids, glm::vec3 solids_offset = {});

} // namespace welkin::mesh
