#pragma once

#include "mesh/block_mesh.h"

#include <glm/ext/vector_uint2_sized.hpp>

#include <span>

namespace welkin::raster {

constexpr int lanes = 8;

/// A facet is a triangle, or the parallelogram on the same corners. These are eight, laid out to be worked on at once.
/// One that isn't used has no area.
template <typename Number>
struct FacetPack {
    /// By corner, axis and facet. The first corner is between the other two.
    Number corners[3][3][lanes]{};
    std::uint8_t triangles = 0; ///< A bit each.
};

/// What many facets of a block have in common. The fourth corner is across from the first.
struct FacetPaint {
    std::uint32_t texture : 29; ///< Counting the layers of all arrays.
    std::uint32_t facing : 3;
    std::array<glm::u16vec2, 3> uvs;
    std::array<std::uint8_t, 4> red, green, blue;

    bool operator==(const FacetPaint&) const = default;
};
static_assert(sizeof(FacetPaint) == 28);

struct TerrainPack {
    struct Light {
        std::array<std::uint8_t, 4> sky, lamps;
    };
    FacetPack<std::int16_t> shapes;
    std::array<Light, lanes> lights;
    std::array<std::uint32_t, lanes> paints; ///< Numbers in the block's list.
};

/// The opaque and cutout quads of a block.
struct BlockFacets {
    /// Packs whose facets are drawn alike.
    struct Group {
        std::uint32_t first_pack;
        std::uint32_t pack_count : 28;
        std::uint32_t facing : 3;
        std::uint32_t cutout : 1;
    };

    BlockFacets() = default;
    /// `first_textures` has the number of each array's first layer.
    BlockFacets(const mesh::BlockMesh& mesh, glm::ivec3 block, std::span<const std::uint32_t> first_textures);

    /// Corners count in these from the block's centre. They are a Vertex's steps, unless a model reaches too far.
    float nodes_per_step = 0;
    std::vector<Group> groups; ///< The opaque ones first, as overlays must follow their bases.
    std::vector<TerrainPack> packs;
    std::vector<FacetPaint> paints;
};

/// From a block's first node.
constexpr float block_center = (world::block_size - 1) / 2.0F;

} // namespace welkin::raster
