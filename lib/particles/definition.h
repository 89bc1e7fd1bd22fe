#pragma once

#include "particles/scene.h"
#include "particles/tween.h"
#include "world/block.h"

/// Particles and spawners as a server describes them, in nodes and seconds.
namespace welkin::particles {

/// 0 for none.
using ObjectId = std::uint16_t;

struct Texture {
    std::string expression;
    Blend blend = Blend::alpha;
    /// A negative length plays it that many times in a particle's life.
    content::Animation animation;
    Tween<float> alpha{.from = 1, .to = 1};
    Tween<glm::vec2> scale{.from = {1, 1}, .to = {1, 1}};
};

/// What all particles of one spawner have in common.
struct Traits {
    bool collides = false;
    bool collides_with_objects = false;
    bool dies_on_contact = false;
    bool vertical = false;
    std::uint8_t glow = 0;
    /// Unless this is `ignore`, the particles are crumbs of it, and have no textures of their own.
    world::Node node;
    std::uint8_t node_tile = 0; ///< 1..6; any other means all.
};

/// How one particle begins.
struct Motion {
    glm::dvec3 position{};
    glm::vec3 velocity{};
    glm::vec3 acceleration{};
    glm::vec3 drag{};
    Range<glm::vec3> jitter;
    Range<float> bounce;
    float lifetime = 1;
    float size = 0.1F; ///< For a crumb, 0 or less means any.
};

struct ParticleDefinition {
    Motion motion;
    Traits traits;
    Texture texture;
};

/// Gives each particle a push at birth, towards a shape.
struct Attractor {
    enum class Shape : std::uint8_t { none, point, line, plane } shape = Shape::none;
    Tween<Range<float>> strength;
    Tween<glm::vec3> origin;
    Tween<glm::vec3> direction;
    ObjectId origin_object = 0;
    ObjectId direction_object = 0;
    bool kills = true;
};

struct SpawnerDefinition {
    std::uint32_t id = 0;
    int amount = 1;
    float seconds = 1; ///< With 0 it never ends, and `amount` is for each second.
    ObjectId attached_to = 0;

    Tween<Range<glm::vec3>> position;
    Tween<Range<glm::vec3>> velocity;
    Tween<Range<glm::vec3>> acceleration;
    Tween<Range<glm::vec3>> drag;
    Tween<Range<glm::vec3>> jitter;
    Tween<Range<glm::vec3>> radius;
    Tween<Range<float>> lifetime;
    Tween<Range<float>> size;
    Tween<Range<float>> bounce;
    Attractor attractor;

    Traits traits;
    std::vector<Texture> textures; ///< Each particle gets one of them.
};

/// A pool's further textures are left out.
constexpr std::size_t max_pool_textures = 1024;

// Both throw wire::FormatError.
ParticleDefinition read_particle(std::string_view bytes);
SpawnerDefinition read_spawner(std::string_view bytes, int protocol);

} // namespace welkin::particles
