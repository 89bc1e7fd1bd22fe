#include "world/orientation.h"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace welkin::world {
namespace {

using content::Param2;

/// A facedir is 4 x where the top points, plus the quarter turns made about it first.
std::array<glm::mat3, 24> make_facedirs() {
    const std::array<glm::mat3, 6> tops{glm::mat3(1),
                                        turn(y_axis, z_axis, 90),
                                        turn(y_axis, z_axis, -90),
                                        turn(y_axis, x_axis, 90),
                                        turn(y_axis, x_axis, -90),
                                        turn(y_axis, x_axis, 180)};
    std::array<glm::mat3, 24> rotations;
    for (int facedir = 0; facedir < 24; ++facedir)
        rotations[facedir] = tops[facedir / 4] * turn(z_axis, x_axis, 90.0F * static_cast<float>(facedir % 4));
    return rotations;
}

int facedir_of(Param2 kind, std::uint8_t param2) {
    constexpr std::array<int, 8> by_wall{20, 0, 17, 15, 8, 6, 21, 1};
    switch (kind) {
    case Param2::facedir:
    case Param2::color_facedir: return param2 % 32 % 24;
    case Param2::four_dir:
    case Param2::color_four_dir: return param2 % 4;
    case Param2::wallmounted:
    case Param2::color_wallmounted: return by_wall[param2 % 8];
    default: return 0;
    }
}

} // namespace

glm::mat3 turn(Axis from, Axis to, float degrees) {
    const auto snapped = [](float value) { return std::abs(value) < 1e-6F ? 0 : value; };
    glm::mat3 rotation(1);
    rotation[from][from] = rotation[to][to] = snapped(std::cos(glm::radians(degrees)));
    rotation[from][to] = snapped(std::sin(glm::radians(degrees)));
    rotation[to][from] = -rotation[from][to];
    return rotation;
}

const glm::mat3& cube_rotation(Param2 kind, std::uint8_t param2) {
    static const std::array<glm::mat3, 24> facedirs = make_facedirs();
    return facedirs[facedir_of(kind, param2)];
}

float free_rotation_degrees(Param2 kind, std::uint8_t param2) {
    if (kind == Param2::degrotate)
        return 1.5F * static_cast<float>(param2 % 240);
    return kind == Param2::color_degrotate ? 15.0F * static_cast<float>(param2 % 32 % 24) : 0;
}

std::optional<Mount> wall_mount(Param2 kind, std::uint8_t param2) {
    if (kind != Param2::wallmounted && kind != Param2::color_wallmounted)
        return std::nullopt;
    const int wall = param2 % 8;
    return Mount{static_cast<Side>(wall % 6), wall >= 6};
}

glm::mat3 turn_east_to(Side side) {
    return turn(x_axis, z_axis, side == north ? 90 : side == west ? 180 : side == south ? 270 : 0);
}

} // namespace welkin::world
