#include "render/terrain/terrain_shading.h"

#include "render/fog.h"

#include <glm/geometric.hpp>

namespace welkin::render {
namespace {

std::array<glm::vec3, mesh::facing_count> sky_light_by_facing(const Frame& frame) {
    const sky::Lighting& lighting = frame.sky->lighting;
    std::array<glm::vec3, mesh::facing_count> lights{};
    lights.fill(frame.daylight + lighting.ambient);
    for (const auto& [direction, color] : std::span(lighting.lights).first(lighting.light_count)) {
        for (const world::Side side : world::sides)
            lights[side] += color * std::max(glm::dot(glm::vec3(world::side_steps[side]), direction), 0.0F);
        // Thin sheets at all angles, lit from either side, catch half on average.
        lights[mesh::any_facing] += color / 2.0F;
    }
    return lights;
}

/// In the units of a vertex's position, with its eight spare bits as further precision.
glm::uvec3 wrapped(glm::dvec3 position) {
    return {glm::vec<3, std::int64_t>(glm::round(position * (mesh::Vertex::steps_per_node * 256.0)))};
}

} // namespace

void TerrainShading::use(const Frame& frame, const glm::mat4& clip_from_relative, mesh::Pass pass, bool fogged) {
    const mesh::Options& options = frame.terrain.textures->options;
    std::vector<std::string_view> defines;
    const auto define = [&defines](bool wanted, std::string_view name) {
        if (wanted)
            defines.push_back(name);
    };
    define(pass == mesh::Pass::cutout, "CUTOUT");
    define(pass == mesh::Pass::translucent, "BLENDED");
    define(fogged, "FOG");
    define(options.waving_plants || options.waving_leaves || options.waving_liquids, "WAVING");
    define(options.lighting_style == mesh::LightingStyle::warm, "WARM");
    define(frame.sky->lighting.light_count > 0, "DIRECTIONAL");
    const gl::Program& program = variants_.try_emplace(defines, "terrain/terrain", defines).first->second;

    program.use();
    program.set("u_clip_from_relative", clip_from_relative);
    const glm::uvec3 eye = wrapped(frame.camera.position);
    glUniform3uiv(program.location("u_eye"), 1, &eye.x);
    glUniform3fv(program.location("u_sky_light"), mesh::facing_count, &sky_light_by_facing(frame)[0].x);
    constexpr glm::dvec4 turns_per_second(0.23, 0.13, 0.31, 0.19);
    program.set("u_wave_phases", glm::vec4(glm::fract(turns_per_second * frame.seconds)));
    program.set("u_wave_height", frame.terrain.wave_height);
    if (fogged)
        set_fog(program, *frame.fog, frame.sky->lighting.fog);
}

} // namespace welkin::render
