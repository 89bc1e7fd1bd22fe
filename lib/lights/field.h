#pragma once

#include "lights/reach.h"

#include <glm/ext/vector_uint4_sized.hpp>

namespace welkin::lights {

/// Brightness in 0..255. Alpha is how much of the baked light comes from the placed lamps that the colour stands for.
using Texel = glm::u8vec4;

/// A point of light, or a short piece of a beam, as it is in one frame.
struct Light {
    static constexpr int steps_per_level = 32;
    /// Its Texel at each step of level.
    using Ramp = std::array<Texel, 15 * steps_per_level>;

    glm::dvec3 start{};
    glm::vec3 beam{};
    float level = 0;
    /// Infinite where the reach alone does the fading.
    float radius = 0;
    const Reach* reach = nullptr;
    const Ramp* ramp = nullptr;
};

/// The light in a box, sampled on a grid, with x changing fastest. Outside, the nearest sample holds.
struct Lightmap {
    glm::dvec3 origin{}; ///< Where the first sample is.
    int samples_per_node = 1;
    glm::ivec3 size{};
    std::vector<Texel> texels;
};

/// Whether the part of a block between `min` and `max`, which are relative to its first node, comes that near the eye.
bool is_within(glm::ivec3 block, glm::vec3 min, glm::vec3 max, glm::dvec3 eye, float range);

/// The dynamic light of one frame, binned by block. The brightest light wins, in each channel.
class Field {
public:
    void clear() { bins_.clear(); }
    /// It must outlive the next `clear`.
    void add(const Light& light);
    bool empty() const { return bins_.empty(); }

    Texel at(glm::dvec3 point) const;
    /// Samples the part of a block between `min` and `max`, which are relative to its first node, at each corner or,
    /// if `fine`, twice as densely. False if no light falls there.
    bool paint(glm::ivec3 block, glm::vec3 min, glm::vec3 max, bool fine, Lightmap& lightmap) const;

private:
    world::PositionMap<std::vector<const Light*>> bins_;
};

} // namespace welkin::lights
