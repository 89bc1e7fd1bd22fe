#pragma once

#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec2.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace welkin::sky {

/// Red, green, blue and alpha.
using LegacyColor = glm::u8vec4;

/// The part of set_sky that decides how the sky looks.
struct LegacySky {
    LegacyColor base_color{};
    std::string type;
    std::vector<std::string> textures;
    /// For a regular sky: day, dawn and night, each as sky then horizon, and last indoors.
    std::vector<LegacyColor> palette;
    LegacyColor fog_sun_tint{};
    LegacyColor fog_moon_tint{};
    std::string fog_tint_type;

    bool operator==(const LegacySky&) const = default;
};

/// The part of set_sky that is for the world.
struct LegacyAir {
    bool clouds = true;
    std::optional<int> fog_distance;
    std::optional<float> fog_start; ///< 0..0.99.
    std::optional<LegacyColor> fog_color;
    bool auto_dim = true; ///< Whether to run the cave test.

    bool operator==(const LegacyAir&) const = default;
};

/// The sun or the moon.
struct LegacyBody {
    bool visible = true;
    std::string texture;
    std::string tonemap;
    float scale = 1;
    // The sun's only.
    std::string sunrise;
    bool sunrise_visible = false;

    bool operator==(const LegacyBody&) const = default;
};

struct LegacyStars {
    bool visible = true;
    std::uint32_t count = 0;
    LegacyColor color{};
    float scale = 1;
    float day_opacity = 0;
    std::uint64_t seed = 0;

    bool operator==(const LegacyStars&) const = default;
};

/// Lengths are in nodes. No number is larger than a million.
struct LegacyClouds {
    float density = 0.4F; ///< 0..1.
    LegacyColor color{240, 240, 255, 229};
    LegacyColor ambient{0, 0, 0, 255}; ///< The darkest that the night makes them.
    LegacyColor shadow{204, 204, 204, 255};
    float height = 120;
    float thickness = 16;
    glm::vec2 speed{0, -2}; ///< Each second, along X and Z.
};

/// All that decides the default layers. A part is absent until the server sets it, and has its defaults in Lua.
struct LegacyLook {
    std::optional<LegacySky> sky;
    std::optional<float> orbit_tilt; ///< Degrees. Once set, it stays until it is set again.
    std::optional<LegacyBody> sun;
    std::optional<LegacyBody> moon;
    std::optional<LegacyStars> stars;

    bool operator==(const LegacyLook&) const = default;
};

/// What set_sky, set_sun, set_moon, set_stars and set_clouds last said.
struct LegacyState {
    LegacyLook look;
    LegacyAir air;
    LegacyClouds clouds;
};

enum class LegacyPacket { sky, sun, moon, stars, clouds };

/// The state after one of Luanti's SET_SKY, SET_SUN, SET_MOON, SET_STARS and CLOUD_PARAMS. Throws FormatError.
LegacyState read_legacy(LegacyState state, LegacyPacket kind, std::string_view body);

} // namespace welkin::sky
