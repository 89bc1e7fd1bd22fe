#include "game/scenery.h"

#include "mesh/fluids/liquid_field.h"
#include "mesh/fluids/waterlogging.h"
#include "world/sky_probe.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace welkin::game {
namespace {

/// In nodes.
constexpr float sight_in_clouds = 32;

} // namespace

render::Camera camera_at(const Viewpoint& viewpoint) {
    const glm::vec2 size(glm::max(viewpoint.viewport, 1));
    const float widening = std::clamp(std::sqrt(1.6F * size.y / size.x), 1.0F, 1.4F);
    const float fov_y = glm::radians(std::min(viewpoint.view.fov_degrees * widening, 170.0F));
    return {viewpoint.eye, viewpoint.yaw, viewpoint.pitch, fov_y, size, viewpoint.roll};
}

sky::Inputs open_air_inputs(const Viewpoint& viewpoint, const world::LightCurve& light_curve) {
    return {.time_of_day = viewpoint.time_of_day,
            .day_night_ratio = viewpoint.ratio(),
            .time_brightness = light_curve.sample(viewpoint.ratio()),
            .height = viewpoint.eye.y,
            .look_yaw = viewpoint.yaw,
            .look_pitch = viewpoint.pitch};
}

Scenery::Scenery(const Content& content, const Options& options, platform::Workers& workers)
    : content_(content), workers_(workers), terrain_(content.appearance, workers), distant_(options.distant),
      lights_(content, terrain_, options.dynamic_lights), sky_(content.library, workers, options.sky),
      clouds_(options.clouds), particles_(content, terrain_.map(), workers), light_curve_(options.mesh.light_curve) {
    frame_.terrain.textures = content.appearance->textures();
    frame_.terrain.wave_height = options.wave_height / 2;
}

void Scenery::follow(const Options& options) {
    frame_.terrain.wave_height = options.wave_height / 2;
    distant_ = options.distant;
    clouds_.follow(options.clouds);
    if (options.dynamic_lights != lights_.quality())
        lights_.start_afresh(options.dynamic_lights);
    if (!restyling() && options.mesh != terrain_.appearance().options())
        next_appearance_ =
            workers_.run([content = content_, wanted = options.mesh] { return restyled(content, wanted); });
    if (!restyling() || !platform::is_ready(next_appearance_))
        return;
    terrain_.set_appearance(next_appearance_.get());
    frame_.terrain.textures = terrain_.appearance().textures();
    light_curve_ = world::LightCurve(terrain_.appearance().options().light_curve);
    lights_.start_afresh(options.dynamic_lights);
}

bool Scenery::receive_hud_name(std::string_view name) {
    return sky_.receive_hud_name(name,
                                 [this](std::uint8_t type, std::string_view body) { lights_.receive(type, body); });
}

float Scenery::allowed(float range) const {
    const std::optional<int> limit = sky_.legacy().air.fog_distance;
    return limit ? std::min(range, static_cast<float>(*limit)) : range;
}

float Scenery::range(const View& view) const {
    return allowed(view.range);
}

void Scenery::advance_terrain(glm::dvec3 eye, float range) {
    terrain_.update(eye, range);
    frame_.terrain.updates = terrain_.take_updates();
    frame_.terrain.range = range;

    distant::Options distant = distant_;
    if (distant.range > 0)
        distant.range = std::max(allowed(distant.range), range);
    frame_.terrain.distant_updates = terrain_.update_distant({eye, range, distant});
    frame_.terrain.distant_range = distant.range;
}

const content::NodeDefinition& Scenery::medium_at(glm::dvec3 eye) const {
    const mesh::Appearance& appearance = terrain_.appearance();
    const glm::ivec3 cell = world::node_around(eye);
    const auto node_at = [&](glm::ivec3 step) { return terrain_.map().node(cell + step); };
    content::ContentId content = node_at({}).content;
    if (const std::uint8_t held = mesh::liquid_held(appearance, node_at))
        content = *appearance.source_of(held);
    // A lowered surface leaves air at the top of its cell.
    const bool above_surface = appearance.traits(content).source &&
                               appearance.traits(node_at(world::side_steps[world::up]).content).floods &&
                               eye.y + 0.5 - cell.y > mesh::source_height(appearance.options());
    return appearance.nodes()[above_surface ? content::air_id : content];
}

glm::vec4 Scenery::screen_tint(const content::NodeDefinition& medium, const Viewpoint& viewpoint) const {
    const world::Node node = terrain_.map().node(world::node_around(viewpoint.eye));
    // Otherwise a head pushed into the ground would see every cave.
    if (terrain_.appearance().traits(node.content).hides_neighbors && !viewpoint.through_walls)
        return {0, 0, 0, 1};
    glm::vec4 tint = glm::vec4(medium.post_effect_color) / 255.0F;
    if (medium.post_effect_shaded) {
        const float lamps = light_curve_.brightness[std::max<int>(node.night_light(), medium.light_source)];
        const float sky = std::max(light_curve_.brightness[node.day_light()] - lamps, 0.0F);
        tint *= glm::vec4(glm::min((sky * frame_.daylight + lamps) / 255.0F, 1.0F), 1);
    }
    return tint;
}

render::Frame& Scenery::advance(double seconds, const Viewpoint& viewpoint) {
    const sky::LegacyAir& air = sky_.legacy().air;
    const content::NodeDefinition& medium = medium_at(viewpoint.eye);
    frame_.camera = camera_at(viewpoint);
    frame_.seconds += seconds;
    frame_.daylight = world::daylight_color(viewpoint.ratio());
    frame_.screen_tint = screen_tint(medium, viewpoint);

    advance_terrain(viewpoint.eye, range(viewpoint.view));
    frame_.terrain.through_walls = viewpoint.through_walls && medium.draw_type == content::DrawType::normal;
    lights_.advance(seconds, frame_);

    frame_.sky = &advance_sky(seconds, viewpoint, medium);
    frame_.cloud_color = sky_.cloud_color();
    const float reach = std::max(frame_.terrain.range, frame_.terrain.distant_range);
    const float fog_end = in_cloud_ ? std::min(reach / 2, sight_in_clouds) : reach;
    frame_.fog.reset();
    if (viewpoint.view.fog)
        frame_.fog = {fog_end * air.fog_start.value_or(viewpoint.view.fog_start), fog_end};
    frame_.particles = particles_.advance(seconds, frame_, light_curve_, viewpoint.ratio());
    return frame_;
}

const render::SkyFrame& Scenery::advance_sky(double seconds, const Viewpoint& viewpoint,
                                             const content::NodeDefinition& medium) {
    world::SkySight sight;
    if (sky_.legacy().air.auto_dim && !viewpoint.through_walls)
        sight = world::SkyProbe(terrain_.map(), terrain_.appearance().nodes(), light_curve_)
                    .look(viewpoint.eye, camera_at(viewpoint).forward(), range(viewpoint.view), viewpoint.ratio());
    sky::Inputs inputs = open_air_inputs(viewpoint, light_curve_);
    inputs.sky_visible = sight.sky_visible;
    inputs.indoor_brightness = sight.brightness;
    inputs.underwater = medium.liquid != content::LiquidType::none;
    advance_clouds(seconds, viewpoint, sight.sky_visible);
    inputs.in_cloud = in_cloud_;
    return sky_.advance(seconds, inputs);
}

void Scenery::advance_clouds(double seconds, const Viewpoint& viewpoint, bool sky_visible) {
    frame_.clouds.reset();
    in_cloud_ = false;
    if (!sky_visible || !sky_.legacy().air.clouds)
        return;
    clouds_.advance(seconds, sky_.legacy().clouds);
    in_cloud_ = viewpoint.view.fog && clouds_.surrounds(viewpoint.eye);
    if (!in_cloud_)
        frame_.clouds = clouds_.seen_from(viewpoint.eye);
}

} // namespace welkin::game
