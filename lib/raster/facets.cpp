#include "raster/facets.h"

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

#include <algorithm>
#include <bit>
#include <limits>

namespace welkin::raster {
namespace {

using mesh::Vertex;

/// Adds quads to the last group.
class Packer {
public:
    Packer(BlockFacets& facets, glm::ivec3 block) : facets_(facets), first_node_(block * world::block_size) {}

    /// In place of the last, if that stayed empty.
    void start_group(std::uint32_t facing, bool cutout) {
        if (in_group_ > 0 || facets_.groups.empty())
            facets_.groups.emplace_back();
        facets_.groups.back() = {static_cast<std::uint32_t>(facets_.packs.size()), 0, facing, cutout};
        in_group_ = 0;
    }

    void add(const mesh::Quad& quad, std::uint32_t first_texture) {
        Corners corners;
        for (int index = 0; index < 4; ++index)
            corners[index] = {&quad[index],
                              (quad[index].position_from(first_node_) - block_center) / facets_.nodes_per_step,
                              {quad[index].uv & 0xffff, quad[index].uv >> 16}};
        const auto& [a, b, c, d] = corners;
        // Rounding may have put a turned texture a step or two out.
        if (a.place + c.place == b.place + d.place &&
            glm::all(glm::lessThanEqual(glm::abs(a.uv + c.uv - b.uv - d.uv), glm::ivec2(2))))
            return add({a, b, d, c}, false, first_texture);
        add({a, b, c, c}, true, first_texture);
        if (d.place != c.place && d.place != a.place)
            add({a, c, d, d}, true, first_texture);
    }

private:
    struct Corner {
        const Vertex* vertex;
        glm::ivec3 place;
        glm::ivec2 uv;
    };
    using Corners = std::array<Corner, 4>;

    void add(const Corners& corners, bool is_triangle, std::uint32_t first_texture) {
        const int lane = in_group_++ % lanes;
        if (lane == 0) {
            facets_.packs.emplace_back();
            ++facets_.groups.back().pack_count;
        }
        TerrainPack& pack = facets_.packs.back();
        pack.shapes.triangles |= is_triangle << lane;
        FacetPaint paint{};
        paint.texture = first_texture + corners[0].vertex->layer();
        paint.facing = corners[0].vertex->facing();
        for (int corner = 0; corner < 3; ++corner) {
            for (int axis = 0; axis < 3; ++axis)
                pack.shapes.corners[corner][axis][lane] = static_cast<std::int16_t>(corners[corner].place[axis]);
            paint.uvs[corner] = corners[corner].uv;
        }
        for (int corner = 0; corner < 4; ++corner) {
            const Vertex& vertex = *corners[corner].vertex;
            paint.red[corner] = vertex.x_red;
            paint.green[corner] = vertex.y_green;
            paint.blue[corner] = vertex.z_blue;
            pack.lights[lane].sky[corner] = vertex.surface >> 16;
            pack.lights[lane].lamps[corner] = vertex.surface >> 24;
        }
        pack.paints[lane] = number_of(paint);
    }

    /// Finds most repeats, which is enough.
    std::uint32_t number_of(const FacetPaint& paint) {
        std::uint32_t hash = 0;
        for (const std::uint32_t word : std::bit_cast<std::array<std::uint32_t, 7>>(paint))
            hash = std::rotl(hash, 5) + word;
        std::uint32_t& number = recent_[hash * 0x9e3779b1U >> 23];
        if (number >= facets_.paints.size() || facets_.paints[number] != paint) {
            number = facets_.paints.size();
            facets_.paints.push_back(paint);
        }
        return number;
    }

    BlockFacets& facets_;
    glm::ivec3 first_node_;
    int in_group_ = 0;
    std::array<std::uint32_t, 512> recent_{};
};

} // namespace

BlockFacets::BlockFacets(const mesh::BlockMesh& mesh, glm::ivec3 block, std::span<const std::uint32_t> first_textures)
    : nodes_per_step(1.0F / Vertex::steps_per_node) {
    const glm::vec3 reach = glm::max(mesh.max - block_center, block_center - mesh.min);
    while (std::max({reach.x, reach.y, reach.z}) >= nodes_per_step * std::numeric_limits<std::int16_t>::max())
        nodes_per_step *= 2;

    const std::size_t count = mesh.quads.size() - mesh.translucent.size();
    packs.reserve(count / lanes + std::size_t{2} * mesh::facing_count);
    Packer packer(*this, block);
    for (const mesh::Pass pass : {mesh::Pass::opaque, mesh::Pass::cutout})
        for (std::uint32_t facing = 0; facing < mesh::facing_count; ++facing) {
            packer.start_group(facing, pass == mesh::Pass::cutout);
            for (const mesh::Batch& batch : mesh.batches)
                if (batch.pass == pass)
                    for (std::uint32_t quad = batch.starts[facing]; quad < batch.starts[facing + 1]; ++quad)
                        packer.add(mesh.quads[quad], first_textures[batch.texture_array]);
        }
    groups.shrink_to_fit();
    packs.shrink_to_fit();
    paints.shrink_to_fit();
}

} // namespace welkin::raster
