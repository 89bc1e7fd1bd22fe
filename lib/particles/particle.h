#pragma once

#include "particles/definition.h"
#include "world/collision.h"

#include <glm/mat3x3.hpp>

#include <functional>

namespace welkin::particles {

struct Picture;

/// One look that particles can have. They share it, and it outlives their spawner.
struct Style {
    Traits traits;
    Texture texture;
    std::shared_ptr<const Picture> picture;
    content::Color color = content::white;
    /// For crumbs: how many nodes the picture spans. Otherwise 0.
    int crumb_span = 0;
};

struct Particle {
    Motion motion;
    std::shared_ptr<const Style> style;
    float age = 0;
    // The square of each frame that it shows, as shares of the frame.
    glm::vec2 crop_corner{};
    float crop_side = 1;
};

struct Placement {
    glm::dvec3 position{};
    glm::mat3 rotation{1};
};

/// What particles need to know of the world.
struct Surroundings {
    const world::Map& map;
    const content::NodeTable& nodes;
    glm::dvec3 eye{};
    /// Empty for an object that isn't here.
    std::function<std::optional<Placement>(ObjectId)> locate = [](ObjectId) { return std::nullopt; };
    /// Asked for at most once a step, and only if a particle collides with objects.
    std::function<std::vector<world::Bounds>()> solid_objects = [] { return std::vector<world::Bounds>(); };
};

} // namespace welkin::particles
