#pragma once

#include "mesh/fluids/liquid_field.h"
#include "mesh/fluids/still_faces.h"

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

    std::uint32_t exposed_liquid(int y, int z) const;
    void mesh_cell(glm::ivec3 position);
    void mesh_face(const Cell& cell, world::Side side);
    void add_part(const Cell& cell, const Face& face, const content::Box& rectangle, bool front, bool back);
    TileMapping mapping_for(const Cell& cell, world::Side side) const;
    std::array<Light, 4> face_light(const Cell& cell, world::Side side);
    CellLight light_for(const Cell& cell, world::Side side);

    Workbench& bench_;
    LiquidField field_;
    StillFaces still_faces_;
};

} // namespace welkin::mesh
