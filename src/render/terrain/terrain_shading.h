#pragma once

#include "render/frame.h"
#include "render/gl/program.h"
#include "render/terrain/lightmaps.h"
#include "render/terrain/tile_arrays.h"

#include <map>

namespace welkin::render {

/// From near to far.
enum class FogDetail : std::uint8_t { none, per_pixel, per_vertex };

/// The least that a box needs. It is relative to the eye.
FogDetail fog_detail_for(const std::optional<Fog>& fog, glm::vec3 min, glm::vec3 max);

/// What full sky light gives each.
std::array<glm::vec3, mesh::facing_count> sky_light_by_facing(const Frame& frame);

/// What must be the same within one draw call. It sorts into drawing order.
struct DrawState {
    mesh::Pass pass;
    FogDetail fog;
    std::uint32_t lightmap;
    std::uint16_t texture_array;
    bool cracked = false; ///< Such draws are never sorted.

    bool operator<(const DrawState& other) const {
        return std::tie(pass, fog, lightmap, texture_array) <
               std::tie(other.pass, other.fog, other.lightmap, other.texture_array);
    }
};

/// Sets up each draw with the smallest variant of the terrain shader that it needs, since on software GL a branch
/// skips nothing.
class TerrainShading {
public:
    explicit TerrainShading(std::shared_ptr<const mesh::TileTextures> textures) : tiles_(std::move(textures)) {}

    /// The frame must outlive the calls to `use`.
    void begin(const Frame& frame);
    const gl::Program& use(const DrawState& state);

    Lightmaps& lightmaps() { return lightmaps_; }
    std::size_t draws_this_frame() const { return draws_; }
    const std::shared_ptr<const mesh::TileTextures>& textures() const { return tiles_.source(); }

private:
    struct Variant {
        gl::Program program;
        std::size_t set_for_frame = 0;
    };

    Variant& variant_for(const DrawState& state);
    void set_uniforms(const gl::Program& program) const;

    TileArrays tiles_;
    Lightmaps lightmaps_;
    /// By pass, fog, and whether there are directional lights, a lightmap and cracks.
    std::map<std::tuple<mesh::Pass, FogDetail, bool, bool, bool>, Variant> variants_;
    const Frame* frame_ = nullptr;
    std::size_t frame_number_ = 0;
    std::size_t draws_ = 0;
};

} // namespace welkin::render
