#include "game/particle_effects.h"

#include "entities/world.h"
#include "media/texture.h"

namespace welkin::game {
namespace {

/// Few enough that blocks waiting to be meshed get their turn.
constexpr std::size_t max_jobs = 16;
constexpr double seconds_between_sweeps = 30;

glm::vec3 light_from_layers(const sky::Lighting& lighting) {
    glm::vec3 light = lighting.ambient;
    // A particle has no facing, so like a plant it catches half of each.
    for (const sky::DirectionalLight& directional : lighting.lights)
        light += directional.color / 2.0F;
    return light;
}

particles::Viewer viewer_of(const render::Frame& frame) {
    const render::Camera& camera = frame.camera;
    const glm::vec3 right(std::cos(camera.yaw), 0, std::sin(camera.yaw));
    return {camera.position, right, glm::cross(camera.forward(), right),
            mesh::ViewVolume(camera.world_clip_from_relative(), frame.terrain.range)};
}

} // namespace

ParticleEffects::ParticleEffects(const Content& content, const world::Map& map, platform::Workers& workers)
    : appearance_(content.appearance), library_(content.library),
      workers_(workers), surroundings_{map, appearance_->nodes()} {}

void ParticleEffects::set_objects(const entities::World& objects) {
    surroundings_.locate = [&objects](particles::ObjectId id) {
        const entities::Object* object = objects.find(id);
        return object ? std::optional(particles::Placement{object->position, object->axes}) : std::nullopt;
    };
    surroundings_.solid_objects = [&objects] {
        std::vector<world::Bounds> boxes;
        for (const auto& [id, object] : objects.all())
            if (const net::Body& body = object.properties.body;
                object.properties.physical || &object == objects.local_player())
                boxes.push_back(world::Bounds{body.box_min, body.box_max}.moved(object.position));
        return boxes;
    };
}

void ParticleEffects::receive_particle(std::string_view bytes) {
    try {
        swarm_.add(particles::read_particle(bytes));
    } catch (const wire::FormatError& error) {
        problems_.add(std::string("a particle is left out: ") + error.what());
    }
}

void ParticleEffects::receive_spawner(std::string_view bytes, int protocol) {
    try {
        swarm_.add(particles::read_spawner(bytes, protocol));
    } catch (const wire::FormatError& error) {
        problems_.add(std::string("a particle spawner is left out: ") + error.what());
    }
}

void ParticleEffects::build_pictures() {
    if (arrivals_.poll())
        atlas_.renew(arrivals_);
    for (; !jobs_.empty() && platform::is_ready(jobs_.front().result); jobs_.pop_front()) {
        particles::Picture& picture = *jobs_.front().picture;
        Built built = jobs_.front().result.get();
        if (!atlas_.place(picture, std::move(built.artwork)))
            problems_.add("there is no room for the particle texture \"" + picture.expression + '"');
        for (const std::string& problem : built.problems)
            problems_.add(problem);
    }
    while (jobs_.size() < max_jobs) {
        const std::shared_ptr<particles::Picture> picture = atlas_.take_wanted();
        if (!picture)
            break;
        jobs_.push_back({picture, workers_.run([expression = picture->expression, library = library_] {
                             media::Texture texture = media::build_texture(expression, *library);
                             return Built{particles::Artwork(std::move(texture.image)), std::move(texture.problems)};
                         })});
    }
}

const particles::Scene* ParticleEffects::advance(double seconds, const render::Frame& frame,
                                                 const world::LightCurve& light_curve, float day_night_ratio) {
    if ((since_sweep_ += seconds) > seconds_between_sweeps) {
        since_sweep_ = 0;
        atlas_.sweep();
    }
    build_pictures();
    surroundings_.eye = frame.camera.position;
    swarm_.advance(seconds, surroundings_);
    if (swarm_.particles().empty())
        return nullptr;
    return &portrayal_.of(swarm_.particles(), viewer_of(frame),
                          {surroundings_.map, surroundings_.nodes, light_curve, day_night_ratio,
                           light_from_layers(frame.sky->lighting), frame.lights,
                           frame.terrain.textures->options.lighting_style == mesh::LightingStyle::warm});
}

} // namespace welkin::game
