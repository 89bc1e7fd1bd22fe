#pragma once

#include "render/sky/sky_shape.h"
#include "sky/blending.h"
#include "sky/lighting.h"

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

namespace welkin::render {

struct SkyBounds {
    glm::vec3 center{};
    float radius = 0;
};

/// One pass over the sky.
struct SkyDraw {
    /// With no shape, the draw is `wash` over the whole sky.
    std::shared_ptr<const SkyShape> shape;
    sky::Wash wash;

    /// A vertex is seen in the direction basis * position + origin.
    glm::mat3 basis{1};
    glm::vec3 origin{};
    /// Holds every vertex, where that is known.
    std::optional<SkyBounds> bounds;
    /// Nothing lower than this is drawn.
    std::optional<float> clip_below;
    glm::vec2 star_size{};

    glm::vec4 color{1};
    sky::Blending blending = sky::Blending::alpha_blend;
    bool linear_filter = false;
    glm::ivec2 cells{1};
    glm::ivec2 cell{};

    // Its own entries in the frame's lists.
    int first_tint = 0;
    int tint_count = 0;
    int first_joint = 0;

    /// Above 0 on the first of this many draws that are a crossfade. Each is drawn over the same backdrop, and the
    /// pictures are mixed by `weight`. What the weights leave goes to the bare backdrop.
    int crossfade_count = 0;
    float weight = 1;
};

/// The sky at one moment, and what it does to the world.
struct SkyFrame {
    glm::vec3 backdrop{};
    /// The first draw covers no pixel twice, so it can blend with `backdrop` in its shader.
    bool first_draw_is_over_backdrop = false;
    /// From back to front.
    std::vector<SkyDraw> draws;
    std::vector<glm::vec4> tints;
    std::vector<glm::mat4> joints;

    sky::Lighting lighting;

    glm::vec4 color_of(const SkyDraw& draw, const SkyPart& part) const {
        return part.slot < draw.tint_count ? draw.color * tints[draw.first_tint + part.slot] : draw.color;
    }
    /// Whether the part hides all that is behind it.
    bool is_opaque(const SkyDraw& draw, const SkyPart& part) const {
        return sky::replaces(draw.blending) && color_of(draw, part).a >= 1 &&
               (part.coverage == Coverage::solid || draw.blending == sky::Blending::opaque);
    }
    bool is_visible(const SkyDraw& draw, const SkyPart& part) const {
        return color_of(draw, part).a > 0 &&
               (part.coverage != Coverage::blank || draw.blending == sky::Blending::opaque);
    }
};

} // namespace welkin::render
