#pragma once

#include "mesh/face_merger.h"
#include "mesh/quad_sink.h"
#include "mesh/shapes/shape_cache.h"

namespace welkin::mesh {

/// What the stages of meshing one block share.
struct Workbench {
    explicit Workbench(const Appearance& looks)
        : appearance(looks), volume(looks), lighting(volume), sink(looks.options()) {}

    Owner owner(glm::ivec3 cell, world::Node node) const {
        return {cell, appearance.look(node.content).color(node.param2), appearance.traits(node.content).emission};
    }

    const Appearance& appearance;
    Volume volume;
    Lighting lighting;
    ShapeCache shapes{volume, lighting};
    FaceMerger merger;
    QuadSink sink;
    bool merge_faces = true;
};

} // namespace welkin::mesh
