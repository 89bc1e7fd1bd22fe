#pragma once

#include "sky/layer.h"

#include <algorithm>
#include <memory>
#include <span>

namespace welkin::sky {

/// Whatever the embedder made in order to draw a layer. It lives as long as the layer is on screen.
using Assets = std::shared_ptr<const void>;

/// One layer at one moment, with its curves and orbit worked out.
struct Appearance {
    int handle = 0;
    const Layer* layer = nullptr;
    const void* assets = nullptr;
    /// Its share of a fade, or 1. The shares of one handle add up to at most 1, and the rest goes to the backdrop.
    float weight = 1;
    /// By hide_indoors, which leaves its light.
    bool hidden = false;

    glm::vec4 color{}; ///< Alpha includes the opacity.
    std::span<const glm::vec4> tints;
    /// `angle`, then the orbit. A sprite lies in the direction of the last column.
    glm::mat3 rotation{1};
    glm::vec2 size{};
    float offset_y = 0;
    glm::ivec2 cell{}; ///< In the sheet, from its top left.
    float animation_frame = 0;
    glm::vec4 fog{};   ///< Alpha includes the opacity, and is 0 for a layer with no fog.
    glm::vec3 light{}; ///< Scaled by the opacity.
    float daylight = 0;
    // Its own inputs to its curves.
    float orbit = 0;
    float age = 0;
};

/// Calls visit(versions, scale) with each run of appearances that are versions of one layer, fading into each other.
///
/// A fade to another depth can put other layers between the versions. Where a later version will hide everything,
/// by `covers`, the earlier ones must share the whole of what it leaves, so their weights are to be multiplied by
/// `scale`. Otherwise the backdrop would show through.
template <typename Covers, typename Visit>
void for_each_layer(std::span<const Appearance> appearances, Covers covers, Visit visit) {
    while (!appearances.empty()) {
        const int handle = appearances.front().handle;
        std::size_t count = 0;
        float total = 0;
        while (count < appearances.size() && appearances[count].handle == handle)
            total += appearances[count++].weight;

        float uncovered = 1;
        if (total < 1)
            for (const Appearance& later : appearances.subspan(count))
                if (later.handle == handle && covers(later))
                    uncovered -= later.weight;
        visit(appearances.first(count), 1 / std::max(uncovered, total));
        appearances = appearances.subspan(count);
    }
}

} // namespace welkin::sky
