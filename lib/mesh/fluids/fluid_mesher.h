#pragma once

#include "mesh/fluids/liquid_field.h"
#include "mesh/workbench.h"

namespace welkin::mesh {

/// Adds the boundary between each body of liquid and everything that can be seen through.
class FluidMesher {
public:
    explicit FluidMesher(Workbench& bench) : bench_(bench), field_(bench.volume) {}

    /// Call last: whether still water may merge depends on what else is translucent.
    void mesh();

private:
    struct Cell;
    struct Face;

    void mesh_cell(glm::ivec3 position);
    void mesh_face(const Cell& cell, world::Side side);
    void add_part(const Cell& cell, const Face& face, const content::Box& rectangle, bool front, bool back);
    TileMapping mapping_for(const Cell& cell, world::Side side) const;
    CellLight light_for(const Cell& cell, world::Side side);
    void flush_still_tops();

    Workbench& bench_;
    LiquidField field_;
    /// A bit for each height in the block at which there are still tops waiting to merge.
    std::uint64_t still_levels_ = 0;
};

} // namespace welkin::mesh
