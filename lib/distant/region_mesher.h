#pragma once

#include "distant/octree.h"
#include "distant/swatches.h"
#include "mesh/face_merger.h"
#include "mesh/quad_sink.h"

namespace welkin::distant {

/// Turns a region's cells into boxes of plain colours. A mesh is closed wherever a finer neighbour may be open, so it
/// doesn't depend on the level at which they are drawn.
class RegionMesher {
public:
    /// They must outlive it.
    explicit RegionMesher(const Swatches& swatches);

    /// The region must have an entry.
    mesh::BlockMesh build(Region region, Octree& octree);

private:
    /// Up to a region away along one axis.
    const Cell& at(glm::ivec3 place) const;
    void collect_face(glm::ivec3 place, world::Side side);
    bool is_submerged(glm::ivec3 place, world::Side side) const;
    glm::vec3 color_of(glm::ivec3 place, world::Side side) const;
    glm::vec3 bed_color(glm::ivec3 place) const;
    void emit(const mesh::FaceMerger::Face& face, glm::ivec3 first, glm::ivec3 last, world::Side side);

    const Swatches& swatches_;
    const mesh::Options& options_;
    std::array<std::uint8_t, 16> brightness_;
    int cell_size_ = 0;
    Cells own_;
    std::array<Cells, 6> neighbors_;
    mesh::FaceMerger merger_;
    mesh::QuadSink sink_;
};

} // namespace welkin::distant
