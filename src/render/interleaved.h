#pragma once

#include <glm/vec3.hpp>

namespace welkin::render {

/// Translucent things that share the terrain's order from back to front.
///
/// They cut space into numbered shells around the eye, with themselves as the walls. The terrain draws its quads
/// shell by shell, from the outermost, and lets them draw in between.
class Interleaved {
public:
    virtual ~Interleaved() = default;

    /// From 0. It must never fall as a place moves away from the eye along an axis.
    virtual int shell_of(glm::vec3 from_eye) const = 0;
    /// Draws what lies behind that shell and isn't drawn yet. Behind shell 0 is everything.
    virtual void draw_behind(int shell) = 0;
};

} // namespace welkin::render
