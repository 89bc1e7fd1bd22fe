#pragma once

#include "mesh/volume.h"

namespace welkin::mesh {

/// How high an open source stands in its cell.
inline float source_height(const Options& options) {
    return options.liquid_surface == LiquidSurface::lowered ? 8.0F / 9 : 1;
}

/// Where the liquid of a Volume is, waterlogged cells included, and how high it stands.
class LiquidField {
public:
    struct Corner {
        float height = 1; ///< Above the cell's floor.
        /// Held up by liquid or a ceiling, so it can't ripple.
        bool pinned = true;
    };
    /// The corners of a cell's top, with bit 0 set for the east ones and bit 1 for the north ones.
    using Surface = std::array<Corner, 4>;

    explicit LiquidField(const Volume& volume) : volume_(volume) {}

    /// Call after the volume is loaded.
    void find_waterlogged();
    /// Those of the block, and of the cells around it.
    const std::vector<glm::ivec3>& waterlogged() const { return waterlogged_; }

    std::uint8_t liquid_at(int cell) const { return volume_.traits(cell).liquid | held_[cell]; }
    Surface surface(int cell) const;

private:
    Corner corner(int south_west_cell, std::uint8_t liquid) const;
    float flowing_level(int cell) const;

    const Volume& volume_;
    std::array<std::uint8_t, Volume::cell_count> held_{};
    std::vector<glm::ivec3> waterlogged_;
};

} // namespace welkin::mesh
