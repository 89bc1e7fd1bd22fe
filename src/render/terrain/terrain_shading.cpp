#include "render/terrain/terrain_shading.h"

#include "render/fog.h"

#include <glm/geometric.hpp>

namespace welkin::render {
namespace {

/// In the units of a vertex's position, with its eight spare bits as further precision.
glm::uvec3 wrapped(glm::dvec3 position) {
    return {glm::vec<3, std::int64_t>(glm::round(position * (mesh::Vertex::steps_per_node * 256.0)))};
}

} // namespace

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

FogDetail fog_detail_for(const std::optional<Fog>& fog, glm::vec3 min, glm::vec3 max) {
    if (!fog || glm::length(glm::max(max, -min)) <= fog->start)
        return FogDetail::none;
    // Fog is as good as linear across a quad that is small beside both its distance and the depth of the fog.
    const float nearest = glm::length(glm::clamp(glm::vec3(0), min, max));
    const bool linear = nearest >= fog->start && std::min(nearest, fog->end - fog->start) >= 4 * world::block_size;
    return linear ? FogDetail::per_vertex : FogDetail::per_pixel;
}

void TerrainShading::begin(const Frame& frame) {
    frame_ = &frame;
    ++frame_number_;
    draws_ = 0;
    lightmaps_.begin(frame);
}

TerrainShading::Variant& TerrainShading::variant_for(const DrawState& state) {
    const bool directional = frame_->sky->lighting.light_count > 0;
    const bool lit = state.lightmap != Lightmaps::none;
    // Fog at the vertices is folded into their light, which a lightmap would change.
    const FogDetail fog = lit && state.fog != FogDetail::none ? FogDetail::per_pixel : state.fog;
    const std::tuple key(state.pass, fog, directional, lit, state.cracked);
    if (const auto found = variants_.find(key); found != variants_.end())
        return found->second;

    const mesh::Options& options = textures()->options;
    std::vector<std::string_view> defines;
    const auto define = [&defines](bool wanted, std::string_view name) {
        if (wanted)
            defines.push_back(name);
    };
    define(state.pass == mesh::Pass::cutout, "CUTOUT");
    define(state.pass == mesh::Pass::translucent, state.cracked ? "CRACKED" : "BLENDED");
    define(fog == FogDetail::per_pixel, "PIXEL_FOG");
    define(fog == FogDetail::per_vertex, "VERTEX_FOG");
    define(options.waving_plants || options.waving_leaves || options.waving_liquids, "WAVING");
    define(options.lighting_style == mesh::LightingStyle::warm, "WARM");
    define(directional, "DIRECTIONAL");
    define(lit, "LIGHTMAP");
    return variants_.emplace(key, Variant{gl::Program("terrain/terrain", defines)}).first->second;
}

void TerrainShading::set_uniforms(const gl::Program& program) const {
    const Frame& frame = *frame_;
    program.set("u_clip_from_relative", frame.camera.world_clip_from_relative());
    const glm::uvec3 eye = wrapped(frame.camera.position);
    glUniform3uiv(program.location("u_eye"), 1, &eye.x);
    glUniform3fv(program.location("u_sky_light"), mesh::facing_count, &sky_light_by_facing(frame)[0].x);
    constexpr glm::dvec4 turns_per_second(0.23, 0.13, 0.31, 0.19);
    program.set("u_wave_phases", glm::vec4(glm::fract(turns_per_second * frame.seconds)));
    program.set("u_wave_height", frame.terrain.wave_height);
    if (frame.fog)
        set_fog(program, *frame.fog, frame.sky->lighting.fog);
}

const gl::Program& TerrainShading::use(const DrawState& state) {
    Variant& variant = variant_for(state);
    variant.program.use();
    if (std::exchange(variant.set_for_frame, frame_number_) != frame_number_)
        set_uniforms(variant.program);
    if (state.lightmap != Lightmaps::none)
        lightmaps_.bind(state.lightmap, variant.program);
    tiles_.bind(state.texture_array, frame_->seconds);
    ++draws_;
    return variant.program;
}

} // namespace welkin::render
