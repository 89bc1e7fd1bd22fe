#include "mesh/shapes/draw_types.h"

#include "world/orientation.h"

#include <algorithm>

namespace welkin::mesh {
namespace {

using Corners = std::array<const media::ModelVertex*, 4>;

bool same(const media::ModelVertex& a, const media::ModelVertex& b) {
    return a.position == b.position && a.uv == b.uv && a.normal == b.normal;
}

/// Exporters split quads into consecutive triangles. Joining them again halves the vertices.
std::optional<Corners> join_triangles(const media::Surface& surface, std::size_t first) {
    if (first + 6 > surface.indices.size())
        return std::nullopt;
    const auto vertex = [&](int triangle, int corner) {
        return &surface.vertices[surface.indices[first + 3 * triangle + corner % 3]];
    };
    for (int ours = 0; ours < 3; ++ours)
        for (int theirs = 0; theirs < 3; ++theirs)
            if (same(*vertex(0, ours), *vertex(1, theirs)) && same(*vertex(0, ours + 2), *vertex(1, theirs + 1)))
                return Corners{vertex(0, ours), vertex(0, ours + 1), vertex(0, ours + 2), vertex(1, theirs + 2)};
    return std::nullopt;
}

} // namespace

Shape build_model(const ShapeRequest& request) {
    const NodeLook& look = request.look;
    if (!look.model)
        return build_scaled_cube(request);
    const content::Param2 kind = look.definition->param2;
    const glm::mat3 rotation =
        world::cube_rotation(kind, request.param2) *
        world::turn(world::x_axis, world::z_axis, world::free_rotation_degrees(kind, request.param2));
    const float scale = look.definition->visual_scale * (look.model->ten_units_per_node ? 0.1F : 1);

    Shape shape;
    for (const media::Surface& surface : look.model->surfaces) {
        const Tile& tile = look.tiles[std::clamp(surface.texture_slot, 0, 5)];
        const auto vertex = [&surface](std::size_t index) { return &surface.vertices[surface.indices[index]]; };
        for (std::size_t first = 0; first + 3 <= surface.indices.size();) {
            const std::optional<Corners> quad = join_triangles(surface, first);
            const Corners corners =
                quad.value_or(Corners{vertex(first), vertex(first + 1), vertex(first + 2), vertex(first + 2)});
            first += quad ? 6 : 3;

            Shape::Piece& piece = shape.pieces.emplace_back();
            piece.patch = {.tile = &tile, .fixed_split = true, .back = tile.two_sided};
            for (int corner = 0; corner < 4; ++corner) {
                const glm::vec3 normal = rotation * corners[corner]->normal;
                piece.patch.positions[corner] = rotation * corners[corner]->position * scale;
                piece.patch.uvs[corner] = corners[corner]->uv;
                piece.patch.shades[corner] = request.lighting.shade(normal);
                piece.upness[corner] = std::max(normal.y, 0.0F);
            }
            classify(piece);
        }
    }
    return shape;
}

} // namespace welkin::mesh
