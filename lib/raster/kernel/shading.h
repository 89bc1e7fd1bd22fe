#pragma once

#include "entities/batcher.h"
#include "raster/kernel/coverage.h"
#include "raster/kernel/light.h"

namespace welkin::raster {

/// A value at a facet's corners, spread over it as GL does over the two triangles of a quad.
class Spread {
public:
    /// The corners are in the first lanes.
    Spread(Floats corners, const Facet& facet)
        : base_(corners[0]), first_(corners[1] - base_), second_(corners[2] - base_),
          fold_(facet.is_triangle ? 0 : corners[3] - corners[1] - second_) {}

    Floats at(const Along& along) const {
        return base_ + first_ * along.first + second_ * along.second + fold_ * min(along.first, along.second);
    }

private:
    float base_, first_, second_, fold_;
};

class ColorSpread {
public:
    ColorSpread(const Triple& corners, const Facet& facet)
        : red_(corners.x, facet), green_(corners.y, facet), blue_(corners.z, facet) {}
    Triple at(const Along& along) const { return {red_.at(along), green_.at(along), blue_.at(along)}; }

private:
    Spread red_, green_, blue_;
};

/// Channels run from 0 to 255.
inline Ints packed(const Triple& color) {
    const auto byte = [](Floats channel) { return truncated(clamp(channel + 0.5F, 0, 255)); };
    return byte(color.x) << 16 | byte(color.y) << 8 | byte(color.z);
}

/// Writes the nearest texel times `light_at(along)` to each pixel of the hits. It goes in short loops, as the processor
/// can overlap the turns of those, and would wait through each turn of a long one.
template <typename LightAt>
void fill(const Facet& facet, std::span<const Hit> hits, const Texture& source, const std::array<glm::vec2, 3>& uvs,
          bool cutout, const LightAt& light_at) {
    struct Pixels {
        Along along;
        Ints texels;
        Halves blue_red, green;
    };
    std::array<Pixels, Coverage::max_hits> storage;
    const std::span stamps(storage.data(), hits.size());
    for (std::size_t index = 0; index < hits.size(); ++index)
        stamps[index].along = facet.along(hits[index]);

    const Texture texture = source;
    const glm::vec2 base = uvs[0];
    const glm::vec2 first = uvs[1] - base;
    const glm::vec2 second = uvs[2] - base;
    for (Pixels& pixels : stamps) {
        const auto texel_on = [&](int axis) {
            const Floats place = min(base[axis] + first[axis] * pixels.along.first + second[axis] * pixels.along.second,
                                     all(texture.limit[axis]));
            const Ints texel = truncated((place - floor(place)) * static_cast<float>(texture.size[axis]));
            // Unsigned, so that nothing reads outside the texture, not even what isn't a number.
            return Ints(min(Words(texel), Words{} + (texture.size[axis] - 1U)));
        };
        pixels.texels = texel_on(1) * texture.size.x + texel_on(0);
    }
    for (Pixels& pixels : stamps)
        pixels.texels = gather(texture.texels, pixels.texels);
    for (Pixels& pixels : stamps) {
        const Triple light = light_at(pixels.along);
        pixels.blue_red = Halves(factor(light.x) << 16 | factor(light.z));
        pixels.green = Halves(factor(light.y));
    }

    const int always_solid = cutout ? 0 : -1;
    for (std::size_t index = 0; index < hits.size(); ++index) {
        const Hit& hit = hits[index];
        const Pixels& pixels = stamps[index];
        const Words red_blue = Words(pixels.texels) & 0xff00ff;
        const Ints color = Ints(scaled(Halves(red_blue << 16 | red_blue >> 16), pixels.blue_red)) |
                           Ints(scaled(Halves(pixels.texels >> 8 & 0xff), pixels.green)) << 8;
        // The top bit of alpha is a texel's sign.
        const Ints written = (hit.nearness > 0) & ((pixels.texels | always_solid) < 0);
        auto& nearness = reinterpret_cast<Floats&>(hit.stamp->nearness);
        auto& colors = reinterpret_cast<Ints&>(hit.stamp->colors);
        nearness = written ? hit.nearness : nearness;
        colors = written ? color : colors;
    }
}

inline Floats shares(const std::array<std::uint8_t, 4>& bytes) {
    return widened(bytes.data()) * (1.0F / 255);
}

inline std::array<glm::vec2, 3> uvs_of(const FacetPaint& paint) {
    constexpr float scale = 1.0F / mesh::Vertex::steps_per_texture;
    return {glm::vec2(paint.uvs[0]) * scale, glm::vec2(paint.uvs[1]) * scale, glm::vec2(paint.uvs[2]) * scale};
}

inline Triple tint_of(const FacetPaint& paint) {
    return {shares(paint.red), shares(paint.green), shares(paint.blue)};
}

/// The twin of client/shaders/entities/entity.vert.
inline Triple light_of(const std::array<const entities::Vertex*, 3>& corners, const Lighting& lighting) {
    const auto& [a, b, c] = corners;
    // A parallelogram has one normal.
    const Triple normal{{a->normal.x, b->normal.x, c->normal.x, a->normal.x},
                        {a->normal.y, b->normal.y, c->normal.y, a->normal.y},
                        {a->normal.z, b->normal.z, c->normal.z, a->normal.z}};
    const glm::vec4 shades =
        lighting.warm ? glm::vec4(0.6F, 1, 0.8F, 0.5F) : glm::sqrt(glm::vec4(0.45F, 1, 0.7F, 0.2F));
    const Floats length_squared = dot(normal, normal);
    const Ints shaded = length_squared > 0;
    const Floats shade =
        dot(normal * normal, {all(shades.x), normal.y < 0 ? all(shades.w) : all(shades.y), all(shades.z)}) /
        length_squared;

    Triple sky = all(lighting.sky);
    for (const auto& [direction, color] : std::span(lighting.directional).first(lighting.directional_count))
        sky = sky + all(color) * (shaded ? max(dot(normal, all(direction)), all(0)) / sqrt(length_squared) : all(0.5F));
    const auto word = [](media::Pixel pixel) { return Ints{} + __builtin_bit_cast(int, pixel); };
    // A figure has one light, and each of its parts one tint.
    return lit(lighting.warm, color_of(word(a->tint)) * all(1.0F / 255), sky, all(a->light.sky), all(a->light.lamps),
               unpacked(word(a->light.dynamic))) *
           (shaded ? shade : all(1));
}

} // namespace welkin::raster
