#pragma once

#include "mesh/options.h"

#include <epoxy/gl.h>
#include <glm/vec2.hpp>

namespace welkin::render::gl {

/// Gives the bound texture the player's filters.
void set_sampling(GLenum target, const mesh::Options& options, glm::bvec2 repeats);

} // namespace welkin::render::gl
