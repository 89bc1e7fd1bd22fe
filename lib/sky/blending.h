#pragma once

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <cstdint>

namespace welkin::sky {

enum class Blending : std::uint8_t { alpha_blend, opaque, alpha_test, additive, multiply, screen, subtract };

/// Whether the mode puts its colour in place of the backdrop, so that the order of drawing matters.
constexpr bool replaces(Blending blending) {
    return blending <= Blending::alpha_test;
}

/// What one colour does to whatever is behind it. Every mode is `add + keep * backdrop`, clamped.
struct Wash {
    glm::vec3 add{0};
    glm::vec3 keep{1};

    static Wash of(glm::vec4 color, Blending blending);

    glm::vec3 over(glm::vec3 backdrop) const;
    /// Whether no backdrop needs the clamp. Only then can washes be chained or averaged.
    bool is_linear() const;
    Wash then(const Wash& later) const { return {later.add + later.keep * add, later.keep * keep}; }
};

} // namespace welkin::sky
