#pragma once

#include "mesh/faces.h"
#include "mesh/volume.h"

namespace welkin::mesh {

/// Brightness in 0..255, with occlusion applied. The shader mixes the two by the time of day.
struct Light {
    std::uint8_t day = 0;
    std::uint8_t night = 0;

    bool operator==(const Light&) const = default;
};

/// By the player's lighting style and curve.
std::array<std::uint8_t, 16> brightness_by_level(const Options& options);

/// `brightness` is by level.
inline Light light_of(int day, int night, const std::array<std::uint8_t, 16>& brightness, LightingStyle style) {
    // The day's level includes lamps, so it tells of the sky only where it is the higher.
    return {brightness[style == LightingStyle::warm && day <= night ? 0 : day], brightness[night]};
}

/// Of faces that point east or west, up, north or south, and down.
glm::vec4 shades_of(LightingStyle style);
/// The factor for a surface with this unit normal, in 0..255.
std::uint8_t shade_of(glm::vec3 normal, glm::vec4 shades);

/// The light at a cell's eight corners, for shapes inside it.
struct CellLight {
    std::array<Light, 8> corners;
    bool uniform = false;

    /// `point` is relative to the cell's centre. The more a surface faces up, the more it takes direct sun from the
    /// corner above or below.
    Light at(glm::vec3 point, float upness = 0) const;
};

/// Turns the light levels of a Volume into the light at corners.
class Lighting {
public:
    explicit Lighting(const Volume& volume);

    /// Call after the volume is loaded.
    void forget() { tallied_ = false; }

    /// For the face of an opaque cube or a liquid, which takes the light of the cell in front. In face_corners order.
    std::array<Light, 4> outside_face(int cell, world::Side side);
    /// For the face of a cube that light passes through.
    std::array<Light, 4> own_face(int cell, world::Side side);
    CellLight inside(int cell);

    std::uint8_t shade(glm::vec3 normal) const { return shade_of(normal, shades_); }

private:
    /// What a cell adds to the corners around it, packed so that up to eight add without carrying between fields.
    ///
    ///     | 31 dark 28 | 27 lit 24 | 23 | 22 night 12 | 11 | 10 day 0 |
    using Tally = std::uint32_t;
    enum Flag : std::uint8_t { passes = 1, sunlit = 2, emits = 4 };

    struct Memo {
        /// Which of the eight cells around the corner `light` is made from. 0 until it is known.
        std::uint8_t sampled;
        std::uint8_t passing; ///< Which of them let light through.
        Light light;
    };

    void tally_cells();
    Light at_corner(int cell, Corner corner);
    Light average(int first_cell, unsigned sampled) const;
    Light flat(int cell) const;
    Light light_in(int cell, Traits traits) const;

    const Volume& volume_;
    bool smooth_;
    LightingStyle style_;
    std::array<std::uint8_t, 16> brightness_;
    glm::vec4 shades_;
    std::array<int, 9> occlusion_;

    bool tallied_ = false;
    std::array<Tally, Volume::cell_count> tallies_;
    std::array<std::uint8_t, Volume::cell_count> flags_;
    std::array<Memo, Volume::cell_count> memo_;
};

} // namespace welkin::mesh
