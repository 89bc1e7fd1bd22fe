#pragma once

#include "mesh/shapes/shape.h"

#include <unordered_map>

namespace welkin::mesh {

/// The shapes that one mesher has met.
class ShapeCache {
public:
    ShapeCache(const Volume& volume, const Lighting& lighting) : volume_(volume), lighting_(lighting) {}

    /// For a cell of the volume, or just outside it, whose node is Traits::shaped. Valid until `trim`.
    const Shape& at(glm::ivec3 cell);
    /// Starts afresh if it has grown large.
    void trim();

private:
    const Volume& volume_;
    const Lighting& lighting_;
    std::unordered_map<std::uint64_t, Shape> shapes_;
    std::size_t piece_count_ = 0;
};

} // namespace welkin::mesh
