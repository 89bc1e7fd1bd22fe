#pragma once

#include "sky/blending.h"
#include "sky/curve.h"

#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>

#include <optional>
#include <string_view>

namespace welkin::sky {

enum class Visual : std::uint8_t { flat, box, sprite, stars, gradient, mesh, mesh_center };
enum class OrbitClock : std::uint8_t { day, sun, real };

struct Animation {
    float min_frame = 0;
    float max_frame = 0;
    float speed = 0;
};

struct TextureSet {
    std::vector<std::string> names;
    /// One colour for each of the first names.
    std::vector<Value> tints;
};

/// One layer as a mod described it. doc/sky-api.md explains the fields.
struct Layer {
    Visual visual = Visual::flat;
    double depth = 0;
    TextureSet textures;
    TextureSet stand_in;
    Value color{glm::vec4(1)};
    Value opacity{glm::vec4(1)};
    Blending blending = Blending::alpha_blend;

    glm::mat3 angle{1};
    std::optional<glm::vec3> orbit_axis; ///< Of unit length.
    double orbital_period = 0;
    double orbital_offset = 0;
    OrbitClock orbit_clock = OrbitClock::day;

    Value size;
    Value offset_y;
    glm::ivec2 frames{1};
    Value frame;
    bool linear_filter = false;
    int count = 0;
    std::uint64_t seed = 0;
    glm::vec3 gradient_vector{0, 1, 0}; ///< Of unit length.

    std::string mesh;
    std::optional<Animation> animation;
    glm::mat3 mesh_rotation{1};
    bool mesh_rotation_in_world = false;

    Value light;
    bool light_shadow = false;
    float daylight = 0;
    std::optional<Value> fog;
    bool horizon_clip = false;
    bool hide_indoors = true;
    std::optional<float> lifetime;

    std::vector<Curve> curves;
};

/// Reads the layer format of doc/sky-packets.md. Throws FormatError.
Layer decode_layer(std::string_view bytes);

} // namespace welkin::sky
