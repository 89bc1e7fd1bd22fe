#include "skyscape/shapes.h"

#include "sky/stars.h"
#include "skyscape/shape_builder.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace welkin::skyscape {
namespace {

using render::Coverage;
using render::SkyPart;
using render::SkyShape;
using render::SkyVertex;

std::vector<SkyPart> parts_for(const Paints& paints) {
    std::vector<SkyPart> parts;
    for (const ImagePointer& image : paints.images)
        parts.push_back(part_for(image, static_cast<int>(parts.size())));
    if (parts.empty())
        parts.push_back(part_for(nullptr, 0));
    return parts;
}

std::array<glm::vec2, 4> corners_of(glm::vec2 low, glm::vec2 high) {
    return {low, {high.x, low.y}, high, {low.x, high.y}};
}

/// The texture coordinates of the smallest rectangle that holds all that can be seen of an image.
std::array<glm::vec2, 4> visible_corners(const media::Image& image) {
    glm::ivec2 low = image.size;
    glm::ivec2 high(0);
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x) {
            if (image.at(x, y).a > 0) {
                low = glm::min(low, {x, y});
                high = glm::max(high, {x + 1, y + 1});
            }
        }
    }
    // The linear filter spreads a texel into its neighbours.
    const glm::vec2 size = image.size;
    return corners_of(glm::vec2(glm::max(low - 1, 0)) / size, glm::vec2(glm::min(high + 1, image.size)) / size);
}

/// The coverage of a gradient between two heights on the unit sphere.
Coverage coverage_between(std::span<const media::Pixel> ramp, float low, float high) {
    const auto texel_at = [&](float height, int spread) {
        const int last = static_cast<int>(ramp.size()) - 1;
        return std::clamp(static_cast<int>((height + 1) / 2 * static_cast<float>(ramp.size())) + spread, 0, last);
    };
    constexpr float facet_error = 0.02F;
    const int first = texel_at(low - facet_error, -1);
    return coverage_of(ramp.subspan(first, texel_at(high + facet_error, 1) - first + 1));
}

} // namespace

SkyShape sprite_shape(const Paints& paints) {
    ShapeBuilder builder(SkyShape::Kind::sprite);
    for (const SkyPart& part : parts_for(paints)) {
        const bool trims =
            part.texture && part.coverage == Coverage::partial && !paints.is_sheet() && !paints.ignores_alpha();
        std::array<SkyVertex, 4> quad;
        std::ranges::transform(trims ? visible_corners(*part.texture) : corners_of({0, 0}, {1, 1}), quad.begin(),
                               [](glm::vec2 uv) {
                                   return SkyVertex{{uv.x - 0.5F, 0.5F - uv.y, 0}, uv};
                               });
        builder.add(part, quad);
    }
    return builder.finish();
}

SkyShape stars_shape(const Paints& paints, std::uint64_t seed, int count) {
    const std::vector<SkyPart> parts = parts_for(paints);
    ShapeBuilder builder(SkyShape::Kind::stars);
    for (const sky::Star& star : sky::scatter_stars(seed, count, static_cast<int>(parts.size()))) {
        std::array<SkyVertex, 4> quad;
        std::ranges::transform(corners_of({0, 0}, {1, 1}), quad.begin(), [&](glm::vec2 uv) {
            return SkyVertex{star.direction, uv};
        });
        builder.add(parts[star.texture], quad);
    }
    return builder.finish();
}

SkyShape gradient_shape(const Paints& paints) {
    const media::Image& image = *paints.images.front();
    const bool upright = image.size.x <= paints.cells.x;
    SkyPart part = part_for(paints.images.front(), 0);

    // The shader finds each pixel's own direction, so the sphere needs only facets enough to leave out blank rings.
    const bool has_rings =
        part.texture && part.coverage == Coverage::partial && !paints.is_sheet() && (upright || image.size.y == 1);
    const int rings = has_rings ? 16 : 2;
    const int meridians = has_rings ? 12 : 4;
    std::vector<media::Pixel> ramp;
    if (has_rings)
        ramp = upright ? std::vector(image.pixels.rbegin(), image.pixels.rend()) : image.pixels;

    const auto point = [&](int ring, int meridian) {
        const float latitude = std::numbers::pi_v<float> * (static_cast<float>(ring) / rings - 0.5F);
        const float longitude = 2 * std::numbers::pi_v<float> * static_cast<float>(meridian % meridians) / meridians;
        const float across = ring % rings == 0 ? 0 : std::cos(latitude);
        return SkyVertex{{across * std::cos(longitude), std::sin(latitude), across * std::sin(longitude)}};
    };
    ShapeBuilder builder(SkyShape::Kind::gradient);
    for (int ring = 0; ring < rings; ++ring) {
        if (has_rings)
            part.coverage = coverage_between(ramp, point(ring, 0).position.y, point(ring + 1, 0).position.y);
        for (int meridian = 0; meridian < meridians; ++meridian)
            builder.add(part, {point(ring, meridian), point(ring, meridian + 1), point(ring + 1, meridian + 1),
                               point(ring + 1, meridian)});
    }
    SkyShape shape = builder.finish();
    shape.gradient_axis = upright ? glm::vec2(0, -1) : glm::vec2(1, 0);
    return shape;
}

SkyShape mesh_shape(const Paints& paints, const std::vector<media::Surface>& surfaces) {
    SkyShape shape{.kind = SkyShape::Kind::mesh};
    bool skinned = false;
    for (const media::Surface& surface : surfaces) {
        SkyPart part{.coverage = Coverage::solid, .slot = surface.texture_slot};
        if (std::cmp_less(part.slot, paints.images.size())) {
            part.texture = paints.images[part.slot];
            part.coverage = coverage_of(part.texture->pixels);
        }
        part.first_index = static_cast<int>(shape.indices.size());
        part.index_count = static_cast<int>(surface.indices.size());
        for (const std::uint32_t index : surface.indices)
            shape.indices.push_back(index + static_cast<std::uint32_t>(shape.vertices.size()));
        for (const media::ModelVertex& vertex : surface.vertices) {
            shape.vertices.push_back({vertex.position, vertex.uv, vertex.color});
            shape.skins.push_back({vertex.joints, vertex.weights});
            skinned = skinned || vertex.weights != glm::vec4(0);
            if (vertex.color.a < 255)
                part.coverage = std::min(part.coverage, Coverage::partial);
        }
        shape.parts.push_back(part);
    }
    if (!skinned)
        shape.skins = std::vector<render::SkySkin>();
    return shape;
}

} // namespace welkin::skyscape
