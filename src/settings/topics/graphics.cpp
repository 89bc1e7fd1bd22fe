#include "settings/settings.h"
#include "settings/topics/topics.h"

namespace welkin::settings {

namespace {

void describe_mesh_options(Fields& fields, mesh::Options& mesh) {
    fields.flag({"smooth_lighting", "Smooth lighting"}, mesh.smooth_lighting);
    fields.choice({"lighting_style", "Lighting style"}, mesh.lighting_style, {"luanti", "warm"});
    fields.number({"display_gamma", "Brightness"}, mesh.light_curve.gamma, 0.33, 3);
    fields.number("lighting_alpha", mesh.light_curve.dark_slope, 0, 3);
    fields.number("lighting_beta", mesh.light_curve.bright_slope, 0, 3);
    fields.number("lighting_boost", mesh.light_curve.boost, 0, 0.4);
    fields.number("lighting_boost_center", mesh.light_curve.boost_center, 0, 1);
    fields.number("lighting_boost_spread", mesh.light_curve.boost_spread, 0, 0.4);
    fields.number("ambient_occlusion_gamma", mesh.occlusion_gamma, 0.25, 4);
    fields.choice({"leaves_style", "Leaves"}, mesh.leaves_style, {"fancy", "simple", "opaque"});
    fields.flag({"connected_glass", "Connected glass"}, mesh.connected_glass);
    bool opaque_water = !mesh.translucent_liquids; // Its name before Luanti 5.9.
    fields.flag("opaque_water", opaque_water);
    mesh.translucent_liquids = !opaque_water;
    fields.flag({"translucent_liquids", "Translucent liquids"}, mesh.translucent_liquids);
    fields.flag({"waterlogging", "Water inside partial nodes"}, mesh.waterlogging);
    fields.flag({"enable_waving_plants", "Waving plants"}, mesh.waving_plants);
    fields.flag({"enable_waving_leaves", "Waving leaves"}, mesh.waving_leaves);
    fields.flag({"enable_waving_water", "Waving liquids"}, mesh.waving_liquids);
    fields.flag({"mip_map", "Mipmaps"}, mesh.mip_map);
    fields.flag({"bilinear_filter", "Bilinear filtering"}, mesh.bilinear);
    fields.flag({"trilinear_filter", "Trilinear filtering"}, mesh.trilinear);
    fields.flag({"anisotropic_filter", "Anisotropic filtering"}, mesh.anisotropic);
    fields.number("texture_min_size", mesh.texture_min_size, 1, 1024);
}

void describe_cloud_options(Fields& fields, clouds::Options& clouds) {
    fields.flag({"enable_clouds", "Clouds"}, clouds.enabled);
    fields.flag({"enable_3d_clouds", "3D clouds"}, clouds.three_d);
    fields.flag({"soft_clouds", "Soft clouds"}, clouds.soft);
    fields.number({"cloud_radius", "Range of clouds"}, clouds.radius, clouds::Options::min_radius,
                  clouds::Options::max_radius);
}

} // namespace

void describe_graphics(Fields& fields, game::Options& game) {
    fields.number({"viewing_range", "Viewing range"}, game.view.range, min_viewing_range, max_viewing_range);
    fields.number({"distant_terrain_range", "Range of distant terrain"}, game.distant.range, 0,
                  distant::Options::max_range);
    fields.number("distant_terrain_memory", game.distant.memory_mib, 16, 4096);
    fields.number({"fov", "Field of view"}, game.view.fov_degrees, 45, 160);
    fields.choice({"dynamic_lights", "Dynamic lights"}, game.dynamic_lights, {"off", "fastest", "fast", "fancy"});
    fields.flag({"enable_fog", "Fog"}, game.view.fog);
    fields.number({"fog_start", "Start of fog"}, game.view.fog_start, 0, 0.99);
    fields.flag("directional_colored_fog", game.sky.directional_colored_fog);
    fields.number("shadow_sky_body_orbit_tilt", game.sky.orbit_tilt, -60, 60);
    fields.number("water_wave_height", game.wave_height, 0, 4);
    fields.number("client_mapblock_limit", game.block_limit, -1, 1e9);
    std::string texture_pack = game.texture_pack;
    fields.text({"texture_path", "Texture pack, from the next join"}, texture_pack);
    game.texture_pack = texture_pack;
    describe_mesh_options(fields, game.mesh);
    describe_cloud_options(fields, game.clouds);
}

} // namespace welkin::settings
