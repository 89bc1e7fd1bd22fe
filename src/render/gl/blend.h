#pragma once

#include <epoxy/gl.h>

namespace welkin::render::gl {

/// The blending of the translucent pass: a colour that isn't premultiplied goes over what is there.
inline void blend_by_alpha() {
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

} // namespace welkin::render::gl
