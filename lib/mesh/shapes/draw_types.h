#pragma once

#include "mesh/shapes/shape.h"

/// For each draw type, a function that builds its Shape. Those that depend on neighbours have a second one, which
/// sums the neighbours up as ShapeRequest::context.
namespace welkin::mesh {

// boxes.cpp
Shape build_node_box(const ShapeRequest& request);
std::uint32_t node_box_context(const Placement& place);
Shape build_scaled_cube(const ShapeRequest& request);

// fence.cpp
Shape build_fence(const ShapeRequest& request);
std::uint32_t fence_context(const Placement& place);

// fire.cpp
Shape build_fire(const ShapeRequest& request);
std::uint32_t fire_context(const Placement& place);

// framed_glass.cpp
Shape build_framed_glass(const ShapeRequest& request);
std::uint32_t framed_glass_context(const Placement& place);

// model.cpp
Shape build_model(const ShapeRequest& request);

// mounted.cpp
Shape build_sign(const ShapeRequest& request);
Shape build_torch(const ShapeRequest& request);

// plant.cpp
Shape build_plant(const ShapeRequest& request);
/// How far one piece of a scattering plant is moved in this cell of its block.
glm::vec3 scatter(const Shape& shape, glm::ivec3 cell, int piece);

// rail.cpp
Shape build_rail(const ShapeRequest& request);
std::uint32_t rail_context(const Placement& place);

} // namespace welkin::mesh
