#pragma once

#include "clouds/deck.h"
#include "game/content.h"
#include "game/dynamic_lights.h"
#include "game/particle_effects.h"
#include "game/terrain.h"
#include "skyscape/skyscape.h"

namespace welkin::game {

/// Where and when a picture is taken.
struct Viewpoint {
    glm::dvec3 eye{};
    float yaw = 0;
    float pitch = 0;
    glm::ivec2 viewport{};
    View view;
    double time_of_day = 0.5;
    std::optional<float> day_night_ratio; ///< In place of the time's.
    /// The ground is no obstacle to sight, as when flying through it.
    bool through_walls = false;
    float roll = 0;

    float ratio() const { return day_night_ratio.value_or(world::day_night_ratio(time_of_day)); }
};

/// Luanti's `fov` is the vertical angle, widened on narrow screens.
render::Camera camera_at(const Viewpoint& viewpoint);
/// What the sky goes by, with no roof or water over the eye.
sky::Inputs open_air_inputs(const Viewpoint& viewpoint, const world::LightCurve& light_curve);

/// Terrain under a sky, and the Frame that shows them. It knows nothing of servers.
class Scenery {
public:
    Scenery(const Content& content, const Options& options, platform::Workers& workers);

    Terrain& terrain() { return terrain_; }
    const Terrain& terrain() const { return terrain_; }
    DynamicLights& lights() { return lights_; }
    skyscape::Skyscape& sky() { return sky_; }
    const skyscape::Skyscape& sky() const { return sky_; }
    ParticleEffects& particles() { return particles_; }

    /// Takes up those of the player's settings that have changed, but for the sky's and the texture pack.
    void follow(const Options& options);
    /// Textures are being built for new settings.
    bool restyling() const { return next_appearance_.valid(); }

    /// As Skyscape's, for the packets that the sky and the lights share.
    bool receive_hud_name(std::string_view name);

    /// `view.range`, or less where the server limits it.
    float range(const View& view) const;
    /// `seconds` have passed since the last call. Every frame must be drawn, as it carries new meshes.
    render::Frame& advance(double seconds, const Viewpoint& viewpoint);
    /// Lets the sky take in what it has been told, without a frame.
    void prepare_sky(const Viewpoint& viewpoint) { advance_sky(0, viewpoint, medium_at(viewpoint.eye)); }

private:
    const render::SkyFrame& advance_sky(double seconds, const Viewpoint& viewpoint,
                                        const content::NodeDefinition& medium);
    void advance_clouds(double seconds, const Viewpoint& viewpoint, bool sky_visible);
    void advance_terrain(glm::dvec3 eye, float range);
    /// Or less, where the server limits the view.
    float allowed(float range) const;
    const content::NodeDefinition& medium_at(glm::dvec3 eye) const;
    glm::vec4 screen_tint(const content::NodeDefinition& medium, const Viewpoint& viewpoint) const;

    Content content_;
    platform::Workers& workers_;
    std::future<std::shared_ptr<const mesh::Appearance>> next_appearance_;
    Terrain terrain_;
    distant::Options distant_;
    DynamicLights lights_;
    skyscape::Skyscape sky_;
    clouds::Deck clouds_;
    ParticleEffects particles_;
    bool in_cloud_ = false; ///< And blinded by its fog.
    world::LightCurve light_curve_;
    render::Frame frame_;
};

} // namespace welkin::game
