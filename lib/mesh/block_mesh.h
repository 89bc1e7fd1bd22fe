#pragma once

#include "mesh/vertex.h"
#include "world/grid.h"

#include <glm/ext/vector_uint3_sized.hpp>

#include <vector>

namespace welkin::mesh {

/// In drawing order.
enum class Pass : std::uint8_t { opaque, cutout, translucent };

/// Consecutive quads that one texture array draws in one pass. They are ordered by the way they face, so that those
/// facing away from the camera are skipped together.
struct Batch {
    Pass pass;
    std::uint16_t texture_array;
    /// Those with facing f are from starts[f] up to starts[f + 1].
    std::array<std::uint32_t, facing_count + 1> starts;

    bool operator==(const Batch&) const = default;
};

/// A bit for each facing that may show in a box, which is relative to the eye. A face is seen only from the side that
/// it points to, so about half of a block is skipped without a look.
inline std::uint8_t facings_towards_eye(glm::vec3 min, glm::vec3 max) {
    return (min.y < 0) | (max.y > 0) << 1 | (min.x < 0) << 2 | (max.x > 0) << 3 | (min.z < 0) << 4 | (max.z > 0) << 5 |
           1 << any_facing;
}

/// What it takes to put a translucent quad in order; see translucency_order.h.
struct TranslucentQuad {
    glm::u8vec3 cell;
    std::uint16_t texture_array;

    bool operator==(const TranslucentQuad&) const = default;
};

/// For each side of a block, a bit for each side that can be seen through the block from there.
using SightLines = std::array<std::uint8_t, 6>;
constexpr SightLines clear_sight{63, 63, 63, 63, 63, 63};

struct BlockMesh {
    /// The batches' quads, then the translucent ones.
    std::vector<Quad> quads;
    std::vector<Batch> batches;
    std::vector<TranslucentQuad> translucent;
    /// Around all the quads, relative to the block's first node.
    glm::vec3 min{};
    glm::vec3 max{};
    SightLines sight_lines = clear_sight;

    bool operator==(const BlockMesh&) const = default;
};

} // namespace welkin::mesh
