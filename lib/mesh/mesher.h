#pragma once

#include "mesh/appearance.h"
#include "world/map.h"

namespace welkin::mesh {

/// Turns blocks into meshes. It keeps its scratch space between them, so each thread should have one and reuse it.
class Mesher {
public:
    /// How far from a node a change to it can alter a mesh.
    static const int reach;

    /// Without `merge_faces` the picture is the same, from more quads: for testing that it is.
    explicit Mesher(std::shared_ptr<const Appearance> appearance, bool merge_faces = true);
    ~Mesher();

    BlockMesh build(glm::ivec3 block, const world::Neighborhood& blocks);
    /// One node's share of that mesh, without liquid. `blocks` are those around its own.
    BlockMesh build_node(glm::ivec3 position, const world::Neighborhood& blocks);

private:
    struct Stages;
    std::shared_ptr<const Appearance> appearance_;
    std::unique_ptr<Stages> stages_;
};

/// True if the block draws nothing and hides nothing, whatever is around it.
bool is_empty(const world::Block& block, const Appearance& appearance);

} // namespace welkin::mesh
