#pragma once

#include <glm/ext/vector_uint3_sized.hpp>

#include <cstdint>

namespace welkin::game {

enum class Highlighting : std::uint8_t { box, halo, none };

struct ActingOptions {
    Highlighting highlighting = Highlighting::box;
    glm::u8vec3 outline_color{};
    int outline_width = 2; ///< In pixels.
    bool highlights_objects = false;

    float seconds_between_places = 0.25F;
    float least_seconds_between_digs = 0;
    bool once_per_press = false;
    bool builds_inside_player = false;
    bool arm_inertia = true;
};

} // namespace welkin::game
