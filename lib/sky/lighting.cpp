#include "sky/lighting.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace welkin::sky {
namespace {

/// A light is whole on the horizon, and gone when its direction's y is this far below.
constexpr float twilight = 0.1F;

float luminance(glm::vec3 color) {
    return glm::dot(color, {0.2126F, 0.7152F, 0.0722F});
}

glm::vec3 direction_of(const Appearance& appearance) {
    return glm::normalize(glm::dmat3(appearance.rotation) * glm::dvec3(0, appearance.offset_y, 1));
}

void add_light(Lighting& lighting, const DirectionalLight& light) {
    const std::span used = std::span(lighting.lights).first(lighting.light_count);
    const auto nearness = [&](const DirectionalLight& other) { return glm::dot(other.direction, light.direction); };
    const auto nearest = std::ranges::max_element(used, {}, nearness);
    if (used.size() < Lighting::max_lights && (used.empty() || nearness(*nearest) < 0.99999F)) {
        lighting.lights[lighting.light_count++] = light;
        return;
    }
    if (luminance(light.color) > luminance(nearest->color))
        nearest->direction = light.direction;
    nearest->color += light.color;
}

void gather_lights(std::span<const Appearance> versions, Lighting& lighting) {
    // Versions cast as one, so that the shadow doesn't pass to another layer in the middle of a fade.
    DirectionalLight caster;
    float strongest = 0;
    for (const Appearance& version : versions) {
        const glm::vec3 color = version.light * version.weight;
        if (color == glm::vec3(0) && version.daylight == 0)
            continue;
        if (version.layer->visual == Visual::flat) {
            lighting.ambient += color;
            continue;
        }
        const glm::vec3 direction = direction_of(version);
        if (color != glm::vec3(0) && direction.y > -twilight)
            add_light(lighting, {direction, color * std::min(1 + direction.y / twilight, 1.0F)});
        if (version.layer->light_shadow && direction.y > 0) {
            const glm::vec3 cast = color + version.daylight * version.weight;
            caster.color += cast;
            if (luminance(cast) > strongest) {
                strongest = luminance(cast);
                caster.direction = direction;
            }
        }
    }
    if (luminance(caster.color) > (lighting.shadow_caster ? luminance(lighting.shadow_caster->color) : 0))
        lighting.shadow_caster = caster;
}

} // namespace

Lighting gather_lighting(std::span<const Appearance> appearances) {
    Lighting lighting;
    const auto covers_fog = [](const Appearance& version) {
        return !version.hidden && version.fog.a >= 1 && replaces(version.layer->blending);
    };
    for_each_layer(appearances, covers_fog, [&](std::span<const Appearance> versions, float scale) {
        const glm::vec3 behind = lighting.fog;
        for (const Appearance& version : versions)
            if (version.fog.a > 0 && !version.hidden)
                lighting.fog +=
                    (Wash::of(version.fog, version.layer->blending).over(behind) - behind) * (version.weight * scale);
        gather_lights(versions, lighting);
    });
    return lighting;
}

} // namespace welkin::sky
