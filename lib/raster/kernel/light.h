#pragma once

#include "lights/field.h"
#include "raster/kernel/lanes.h"
#include "world/daylight.h"

// The twins of client/shaders/terrain/light.glsl and of GL's trilinear filter. A test holds both to one picture.
namespace welkin::raster {

inline Triple at_most_white(const Triple& color) {
    return {min(color.x, all(1)), min(color.y, all(1)), min(color.z, all(1))};
}

inline Triple lit(bool warm, const Triple& tint, const Triple& sky, const Triple& lamps) {
    if (warm)
        return tint * at_most_white(sky + lamps * all(world::warm_lamp_color));
    Triple color = tint * (sky + lamps * all(1.04F));
    const Floats mean = (color.x + color.y + color.z) * (1.0F / 3);
    color.z += max(min(0.27F * mean, 0.042F - 0.13F * mean), all(0));
    return at_most_white(color);
}

/// A lights::Texel in each lane, from 0 to 1.
struct DynamicLight {
    Triple color;
    Floats share_of_baked;
};

inline Triple lit(bool warm, const Triple& tint, const Triple& sky_color, Floats sky, Floats baked_lamps,
                  const DynamicLight& dynamic) {
    const Floats white = min(baked_lamps, 2 * (baked_lamps - dynamic.share_of_baked));
    const Triple lamps{max(dynamic.color.x, white), max(dynamic.color.y, white), max(dynamic.color.z, white)};
    const auto share = [&](Floats lamp) {
        return warm ? sky : max(sky + baked_lamps - max(lamp, baked_lamps), all(0));
    };
    return lit(warm, tint, sky_color * Triple{share(lamps.x), share(lamps.y), share(lamps.z)}, lamps);
}

inline Floats byte_of(Ints words, int byte) {
    return as_floats(Ints(Words(words) >> 8 * byte) & 255);
}

inline Triple color_of(Ints words) {
    return {byte_of(words, 0), byte_of(words, 1), byte_of(words, 2)};
}

inline DynamicLight unpacked(Ints texels) {
    return {color_of(texels) * all(1.0F / 255), byte_of(texels, 3) * (1.0F / 255)};
}

/// `place` is in samples.
inline DynamicLight sample(const lights::Lightmap& lightmap, const Triple& place) {
    // Two channels share each lane.
    struct Channels {
        Halves red_blue, green_alpha;
    };
    const glm::ivec3 size = lightmap.size;
    const std::array<Floats, 3> along{place.x, place.y, place.z};
    const std::array<int, 3> strides{1, size.x, size.x * size.y};
    std::array<int, 3> steps;
    std::array<Halves, 3> weights;
    Ints first{};
    for (int axis = 0; axis < 3; ++axis) {
        const Floats inside = clamp(along[axis], 0, static_cast<float>(size[axis] - 1));
        const Ints cell = min(truncated(inside), Ints{} + std::max(size[axis] - 2, 0));
        weights[axis] = twice(factor(inside - as_floats(cell)));
        steps[axis] = size[axis] > 1 ? strides[axis] : 0;
        first += cell * strides[axis];
    }

    const auto* texels = lightmap.texels.data();
    const bool in_one_cell = bits(first != first[0]) == 0;
    const auto fetch = [&](int offset) {
        const Ints words =
            in_one_cell ? Ints{} + __builtin_bit_cast(int, texels[first[0] + offset]) : gather(texels + offset, first);
        return Channels{Halves(words & 0xff00ff), Halves(words >> 8 & 0xff00ff)};
    };
    const auto mix = [&](int axis, const auto& value_at, int offset) {
        const Channels low = value_at(offset);
        // Most facets lie in a layer of samples, or the lightmap has but one.
        if (steps[axis] == 0 || bits(Ints(weights[axis]) > 64 << 16) == 0)
            return low;
        const Channels high = value_at(offset + steps[axis]);
        return Channels{low.red_blue + scaled(high.red_blue - low.red_blue, weights[axis]),
                        low.green_alpha + scaled(high.green_alpha - low.green_alpha, weights[axis])};
    };
    const auto in_row = [&](int offset) { return mix(0, fetch, offset); };
    const auto in_layer = [&](int offset) { return mix(2, in_row, offset); };
    const Channels light = mix(1, in_layer, 0);
    return unpacked(Ints(light.red_blue) | Ints(light.green_alpha) << 8);
}

} // namespace welkin::raster
