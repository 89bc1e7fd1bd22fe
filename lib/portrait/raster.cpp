#include "portrait/raster.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace welkin::portrait {
namespace {

using entities::Look;

/// In pixels from the picture. Within it, sums of coordinates stay exact enough and fit an int.
constexpr float guard_band = 1 << 16;
/// Lets an overlay win against the face that it lies on.
constexpr float overlay_bias = 1e-4F;

struct Corner {
    glm::vec2 at; ///< In pixels.
    /// What is linear across the picture: u / w, v / w, 1 / w and depth.
    glm::vec4 values;
};

struct Triangle {
    std::array<Corner, 3> corners;
    const Look::Part* part;
    const media::Image* texture;
    glm::ivec3 tint; ///< 256 leaves a channel as it is.

    float distance() const { return corners[0].values.w + corners[1].values.w + corners[2].values.w; }
};

/// Positive if the corners run clockwise.
float doubled_area(glm::vec2 a, glm::vec2 b, glm::vec2 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// The first pixel whose centre is at or past an edge. Triangles that share the edge thus share no pixel.
int first_pixel(float edge, int limit) {
    return std::clamp(static_cast<int>(std::ceil(edge - 0.5F)), 0, limit);
}

float x_on_edge(glm::vec2 upper, glm::vec2 lower, float y) {
    return upper.x + (lower.x - upper.x) * ((y - upper.y) / (lower.y - upper.y));
}

/// The texture repeats.
int texel_index(float place, int size) {
    if (!(place >= 0 && place < 1))
        place = std::isfinite(place) ? place - std::floor(place) : 0;
    return std::min(static_cast<int>(place * static_cast<float>(size)), size - 1);
}

media::Pixel blended(media::Pixel under, glm::ivec3 color, int alpha) {
    const int kept = under.a * (255 - alpha) / 255;
    return {(color * alpha + glm::ivec3(under) * kept) / (alpha + kept), alpha + kept};
}

class Film {
public:
    explicit Film(glm::ivec2 size)
        : image_(size), depths_(image_.pixels.size(), std::numeric_limits<float>::infinity()),
          pixels_left_(std::ssize(depths_) * max_overdraw) {}

    void fill(Triangle triangle) {
        std::ranges::sort(triangle.corners, {}, [](const Corner& corner) { return corner.at.y; });
        const auto& [a, b, c] = triangle.corners;
        const float area = doubled_area(a.at, b.at, c.at);
        const glm::vec4 to_b = (b.values - a.values) / area;
        const glm::vec4 to_c = (c.values - a.values) / area;
        const glm::vec4 per_x = to_b * (c.at.y - a.at.y) - to_c * (b.at.y - a.at.y);
        const glm::vec4 per_y = to_c * (b.at.x - a.at.x) - to_b * (c.at.x - a.at.x);

        const int end_row = first_pixel(c.at.y, image_.size.y);
        for (int row = first_pixel(a.at.y, image_.size.y); row < end_row && pixels_left_ > 0; ++row) {
            const float y = static_cast<float>(row) + 0.5F;
            const float long_side = x_on_edge(a.at, c.at, y);
            const float short_side = y < b.at.y ? x_on_edge(a.at, b.at, y) : x_on_edge(b.at, c.at, y);
            const int first = first_pixel(std::min(long_side, short_side), image_.size.x);
            const int end = first_pixel(std::max(long_side, short_side), image_.size.x);
            const glm::vec4 start =
                a.values + per_x * (static_cast<float>(first) + 0.5F - a.at.x) + per_y * (y - a.at.y);
            fill_span(triangle, row * image_.size.x + first, end - first, start, per_x);
            pixels_left_ -= end - first + 1;
        }
    }

    media::Image take() { return std::move(image_); }

private:
    void fill_span(const Triangle& triangle, int first, int count, glm::vec4 values, glm::vec4 step) {
        // Copies, as the compiler must assume that a store of bytes changes anything.
        const mesh::Pass pass = triangle.part->pass;
        const glm::ivec2 size = triangle.texture->size;
        const glm::ivec3 tint = triangle.tint;
        const media::Pixel* const texels = triangle.texture->pixels.data();
        media::Pixel* const pixels = image_.pixels.data() + first;
        float* const depths = depths_.data() + first;
        values.w -= triangle.part->is_overlay ? overlay_bias : 0;

        for (int index = 0; index < count; ++index, values += step) {
            if (!(values.w <= depths[index]))
                continue;
            const float w = 1 / values.z;
            const media::Pixel texel =
                texels[texel_index(values.y * w, size.y) * size.x + texel_index(values.x * w, size.x)];
            const glm::ivec3 color = (glm::ivec3(texel) * tint + 128) >> 8;
            if (pass == mesh::Pass::translucent) {
                if (texel.a > 0)
                    pixels[index] = blended(pixels[index], color, texel.a);
            } else if (pass == mesh::Pass::opaque || texel.a >= 128) {
                pixels[index] = {color, 255};
                depths[index] = values.w;
            }
        }
    }

    media::Image image_;
    std::vector<float> depths_;
    std::int64_t pixels_left_;
};

/// Empty if it is behind the eye, far outside the picture, or has overflowed.
std::optional<Corner> projected(const media::ModelVertex& vertex, const Shot& shot) {
    const glm::vec3 position = shot.skin.empty() ? vertex.position : media::skinned_position(vertex, shot.skin);
    const glm::vec4 clip = shot.clip_from_model * glm::vec4(position, 1);
    const glm::vec2 at = (0.5F + glm::vec2(clip.x, -clip.y) / (2 * clip.w)) * glm::vec2(shot.size);
    if (clip.w > 0 && std::abs(at.x) < guard_band && std::abs(at.y) < guard_band && std::isfinite(clip.z / clip.w))
        return Corner{at, glm::vec4(vertex.uv, 1, clip.z) / clip.w};
    return std::nullopt;
}

float brightness(glm::vec3 normal, const Shot& shot) {
    if (!shot.light || normal == glm::vec3(0))
        return 1;
    return std::min(0.5F + std::abs(glm::dot(normal, *shot.light)), 1.0F);
}

void add_triangles(const media::Surface& surface, const Look::Part& part, const Shot& shot,
                   std::vector<Triangle>& triangles) {
    std::vector<std::optional<Corner>> corners;
    corners.reserve(surface.vertices.size());
    for (const media::ModelVertex& vertex : surface.vertices)
        corners.push_back(projected(vertex, shot));
    const media::Image& texture = part.texture->frames[part.texture->frame_at(shot.seconds)];
    for (std::size_t index = 0; index + 2 < part.indices.size(); index += 3) {
        const std::optional<Corner>& a = corners[part.indices[index]];
        const std::optional<Corner>& b = corners[part.indices[index + 1]];
        const std::optional<Corner>& c = corners[part.indices[index + 2]];
        if (!a || !b || !c)
            continue;
        const float area = doubled_area(a->at, b->at, c->at);
        if (area == 0 || (area < 0 && !shot.two_sided))
            continue;
        const float light = brightness(surface.vertices[part.indices[index]].normal, shot);
        triangles.push_back({{*a, *b, *c}, &part, &texture, glm::vec3(part.tint) * (light * 256 / 255) + 0.5F});
    }
}

} // namespace

media::Image rasterize(const Look& look, const Shot& shot) {
    std::vector<Triangle> solid;
    std::vector<Triangle> translucent;
    for (const Look::Part& part : look.parts)
        add_triangles(look.model->surfaces[part.surface], part, shot,
                      part.pass == mesh::Pass::translucent ? translucent : solid);
    std::ranges::stable_sort(translucent, std::greater(), &Triangle::distance);

    Film film(shot.size);
    for (const std::vector<Triangle>* triangles : {&solid, &translucent})
        for (const Triangle& triangle : *triangles)
            film.fill(triangle);
    return film.take();
}

} // namespace welkin::portrait
