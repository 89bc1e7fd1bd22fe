#pragma once

#include "world/daylight.h"

namespace welkin::mesh {

enum class LeavesStyle { fancy, simple, opaque };
enum class LightingStyle { luanti, warm };
enum class LiquidSurface { lowered, full };

/// The player's choices that are baked into meshes and their textures.
struct Options {
    bool smooth_lighting = true;
    LightingStyle lighting_style = LightingStyle::luanti;
    world::LightCurveShape light_curve;
    float occlusion_gamma = 1.8F;

    LeavesStyle leaves_style = LeavesStyle::fancy;
    bool connected_glass = false;
    bool translucent_liquids = true;
    LiquidSurface liquid_surface = LiquidSurface::full;
    bool waterlogging = true;

    bool waving_plants = false;
    bool waving_leaves = false;
    bool waving_liquids = false;

    bool mip_map = false;
    bool bilinear = false;
    bool trilinear = false;
    bool anisotropic = false;
    /// With a smoothing filter, smaller textures are enlarged to this, so that they stay crisp.
    int texture_min_size = 192;
    /// What the driver allows in one texture array.
    int max_texture_layers = 256;

    bool smooths_texels() const { return bilinear || trilinear || anisotropic; }
    bool operator==(const Options&) const = default;
};

} // namespace welkin::mesh
