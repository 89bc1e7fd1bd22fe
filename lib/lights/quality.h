#pragma once

#include <array>
#include <cstddef>

namespace welkin::lights {

enum class Quality { off, fastest, fast, fancy };

/// What a Quality allows. Lights move every frame at all of them.
struct Budget {
    std::size_t lights;
    /// A light's shadows are cast again when it enters another node, or has moved this far.
    double shadow_step;
    /// Surfaces within this many nodes of the eye get two samples a node instead of one.
    float fine_range;
};

constexpr Budget budget_of(Quality quality) {
    constexpr std::array<Budget, 4> budgets{{{0, 2, 0}, {64, 2, 0}, {256, 0.5, 12}, {1024, 0.25, 32}}};
    return budgets[static_cast<std::size_t>(quality)];
}

} // namespace welkin::lights
