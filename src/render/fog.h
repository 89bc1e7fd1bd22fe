#pragma once

#include "raster/scene.h"
#include "render/frame.h"
#include "render/gl/program.h"

namespace welkin::render {

raster::Haze haze_of(const Fog& fog, glm::vec3 color);
/// Sets the uniforms of client/shaders/fog.glsl in the program in use.
void set_fog(const gl::Program& program, const Fog& fog, glm::vec3 color);

} // namespace welkin::render
