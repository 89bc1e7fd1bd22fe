#include "mesh/lighting.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace welkin::mesh {
namespace {

/// From the lowest of the eight cells around a corner to each of them, numbered as Corners are.
constexpr std::array<int, 8> around = [] {
    std::array<int, 8> offsets{};
    for (int cell = 0; cell < 8; ++cell)
        offsets[cell] = Volume::offset_of({cell & 1, cell >> 1 & 1, cell >> 2});
    return offsets;
}();

/// [start][cells that pass light] gives the cells that light from `start` reaches or touches. Leaving out the
/// others is what keeps light from leaking across a diagonal.
constexpr auto touched_cells = [] {
    std::array<std::array<std::uint8_t, 256>, 8> table{};
    for (unsigned start = 0; start < 8; ++start)
        for (unsigned passing = 0; passing < 256; ++passing) {
            unsigned touched = 1U << start;
            for (int round = 0; round < 7; ++round) {
                const unsigned lit = touched & (passing | 1U << start);
                touched |= (lit & 0x55) << 1 | (lit & 0xaa) >> 1 | (lit & 0x33) << 2 | (lit & 0xcc) >> 2 |
                           (lit & 0x0f) << 4 | (lit & 0xf0) >> 4;
            }
            table[start][passing] = touched;
        }
    return table;
}();

std::array<std::uint8_t, 16> warm_brightness() {
    std::array<std::uint8_t, 16> brightness{};
    for (int level = 0; level < 16; ++level) {
        const float fraction = static_cast<float>(level) / 15;
        brightness[level] = std::lround(255 * fraction / (4 - 3 * fraction));
    }
    return brightness;
}

Light brighter(Light first, Light second) {
    return {std::max(first.day, second.day), std::max(first.night, second.night)};
}

} // namespace

std::array<std::uint8_t, 16> brightness_by_level(const Options& options) {
    const bool warm = options.lighting_style == LightingStyle::warm;
    return warm ? warm_brightness() : world::LightCurve(options.light_curve).brightness;
}

Light CellLight::at(glm::vec3 point, float upness) const {
    if (uniform)
        return corners[0];
    const glm::vec3 t = glm::clamp(point + 0.5F, -1.0F, 2.0F);
    const auto along_y = [&](int low) {
        const Light below = corners[low];
        const Light above = corners[low | 2];
        const glm::vec2 light = glm::mix(glm::vec2(below.day, below.night), glm::vec2(above.day, above.night), t.y);
        const bool sunlit = below.day == 255 || above.day == 255;
        return glm::vec2(sunlit ? glm::mix(light.x, 255.0F, upness) : light.x, light.y);
    };
    const glm::vec2 light = glm::mix(glm::mix(along_y(0), along_y(1), t.x), glm::mix(along_y(4), along_y(5), t.x), t.z);
    const glm::ivec2 rounded(glm::clamp(light + 0.5F, 0.0F, 255.0F));
    return {static_cast<std::uint8_t>(rounded.x), static_cast<std::uint8_t>(rounded.y)};
}

Lighting::Lighting(const Volume& volume) : volume_(volume) {
    const Options& options = volume.appearance().options();
    smooth_ = options.smooth_lighting;
    style_ = options.lighting_style;
    brightness_ = brightness_by_level(options);
    shades_ = shades_of(style_);
    // Four dark cells are a flat wall. Each one more takes away a quarter of the open space.
    for (int dark = 0; dark <= 8; ++dark) {
        const float open = std::clamp(static_cast<float>(8 - dark) / 4, 0.25F, 1.0F);
        occlusion_[dark] = static_cast<int>(std::lround(1024 * std::pow(open, 1 / options.occlusion_gamma)));
    }
}

Light Lighting::light_in(int cell, Traits traits) const {
    const world::Node node = volume_.node(cell);
    const int night = std::max<int>(traits.holds_light ? node.night_light() : 0, traits.emission);
    const int day = traits.holds_light ? node.day_light() : 0;
    return light_of(std::max<int>(day, traits.emission), night, brightness_, style_);
}

void Lighting::tally_cells() {
    tallied_ = true;
    std::memset(static_cast<void*>(memo_.data()), 0, sizeof(memo_));
    world::Node last{content::ignore_id};
    Tally tally = 0;
    std::uint8_t flags = passes;
    // Two cells out, as a rooted plant is lit in the cell beside its own. The rows between come along.
    for (int cell = Volume::index_of(glm::ivec3(-2)); cell <= Volume::index_of(glm::ivec3(world::block_size + 1));
         ++cell) {
        if (const world::Node node = volume_.node(cell);
            std::bit_cast<std::uint32_t>(node) != std::bit_cast<std::uint32_t>(last)) {
            last = node;
            const Traits traits = volume_.traits(cell);
            const Light light = traits.holds_light ? light_in(cell, traits) : Light{};
            const bool dark = !traits.holds_light && node.content != content::ignore_id;
            tally = Tally{dark} << 28 | traits.holds_light << 24 | light.night << 12 | light.day;
            flags = (traits.passes_light ? passes : 0) | (light.day == 255 ? sunlit : 0) |
                    (traits.emission > 0 ? emits : 0);
        }
        tallies_[cell] = tally;
        flags_[cell] = flags;
    }
}

Light Lighting::average(int first_cell, unsigned sampled) const {
    Tally sum = 0;
    unsigned flags = 0;
#pragma GCC unroll 8
    for (int other = 0; other < 8; ++other) {
        // A cell that the light can't reach counts as dark.
        const bool counts = (sampled >> other & 1) != 0;
        sum += counts ? tallies_[first_cell + around[other]] : 1U << 28;
        flags |= counts ? flags_[first_cell + around[other]] : 0;
    }
    int emission = 0;
    for (; flags & emits && sampled != 0; sampled &= sampled - 1)
        emission = std::max<int>(emission, volume_.traits(first_cell + around[std::countr_zero(sampled)]).emission);

    const auto finish = [&](int mean, int glow) {
        return static_cast<std::uint8_t>(glow >= mean ? glow : (mean * occlusion_[sum >> 28] + 512) / 1024);
    };
    const unsigned lit = std::max(sum >> 24 & 15, 1U);
    const int glow = brightness_[emission];
    return {finish(flags & sunlit ? 255 : (sum & 2047) / lit, style_ == LightingStyle::warm ? 0 : glow),
            finish((sum >> 12 & 2047) / lit, glow)};
}

Light Lighting::at_corner(int cell, Corner corner) {
    if (!tallied_)
        tally_cells();
    // Up to 24 faces meet at a corner, and nearly always they see the same cells.
    const Corner start = corner ^ 7;
    const int first_cell = cell - around[start];
    Memo& memo = memo_[first_cell];
    if (memo.sampled == 0) {
        unsigned passing = 0;
#pragma GCC unroll 8
        for (int other = 0; other < 8; ++other)
            passing |= (flags_[first_cell + around[other]] & passes) << other;
        memo.passing = passing;
    }
    const std::uint8_t sampled = touched_cells[start][memo.passing];
    if (memo.sampled != sampled) {
        memo.sampled = sampled;
        memo.light = average(first_cell, sampled);
    }
    return memo.light;
}

Light Lighting::flat(int cell) const {
    const Traits traits = volume_.traits(cell);
    Light light = light_in(cell, traits);
    if (traits.holds_light && traits.liquid == 0)
        return light;
    // With no light of its own, or only what is left under the surface, it borrows its neighbours'.
    for (const glm::ivec3& step : world::side_steps)
        light =
            brighter(light, light_in(cell + Volume::offset_of(step), volume_.traits(cell + Volume::offset_of(step))));
    return light;
}

std::array<Light, 4> Lighting::outside_face(int cell, world::Side side) {
    const int front = cell + Volume::offset_of(world::side_steps[side]);
    if (!smooth_) {
        const Light light = brighter(light_in(cell, volume_.traits(cell)), light_in(front, volume_.traits(front)));
        return {light, light, light, light};
    }
    const int across = 1 << world::axis_of(side);
    const std::array<Corner, 4>& corners = face_corners[side];
    return {at_corner(front, corners[0] ^ across), at_corner(front, corners[1] ^ across),
            at_corner(front, corners[2] ^ across), at_corner(front, corners[3] ^ across)};
}

std::array<Light, 4> Lighting::own_face(int cell, world::Side side) {
    std::array<Light, 4> lights;
    for (int index = 0; index < 4; ++index)
        lights[index] = smooth_ ? at_corner(cell, face_corners[side][index]) : flat(cell);
    return lights;
}

CellLight Lighting::inside(int cell) {
    if (!smooth_)
        return {{flat(cell)}, true};
    CellLight light;
    for (Corner corner = 0; corner < 8; ++corner)
        light.corners[corner] = at_corner(cell, corner);
    light.uniform = std::count(light.corners.begin(), light.corners.end(), light.corners[0]) == 8;
    return light;
}

glm::vec4 shades_of(LightingStyle style) {
    return style == LightingStyle::warm ? glm::vec4(0.6F, 1, 0.8F, 0.5F) : glm::sqrt(glm::vec4(0.45F, 1, 0.7F, 0.2F));
}

std::uint8_t shade_of(glm::vec3 normal, glm::vec4 shades) {
    const glm::vec3 by_axis(shades.x, normal.y < 0 ? shades.w : shades.y, shades.z);
    return static_cast<std::uint8_t>(std::min(255 * glm::dot(normal * normal, by_axis) + 0.5F, 255.0F));
}

} // namespace welkin::mesh
