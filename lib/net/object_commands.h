#pragma once

#include <glm/vec3.hpp>

#include <string_view>
#include <variant>

namespace welkin::net {

/// Those of an object's properties that decide how a player moves and sees.
struct Body {
    glm::vec3 box_min{-0.3F, 0, -0.3F};
    glm::vec3 box_max{0.3F, 1.77F, 0.3F};
    float step_height = 0.6F;
    float eye_height = 1.625F;
};

/// Factors on the game's movement settings, from set_physics_override.
struct PhysicsOverride {
    float speed = 1;
    float jump = 1;
    float gravity = 1;
    bool sneak = true;
    float speed_climb = 1;
    float speed_crouch = 1;
    float liquid_fluidity = 1;
    float liquid_fluidity_smooth = 1;
    float liquid_sink = 1;
    float acceleration_default = 1;
    float acceleration_air = 1;
    float speed_fast = 1;
    float acceleration_fast = 1;
    float speed_walk = 1;
};

/// Empty for a command that Welkin has no use for.
using ObjectCommand = std::variant<std::monostate, Body, PhysicsOverride>;

/// Throws wire::FormatError.
ObjectCommand decode_object_command(std::string_view bytes);

} // namespace welkin::net
