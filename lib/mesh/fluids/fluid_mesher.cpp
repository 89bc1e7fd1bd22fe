#include "mesh/fluids/fluid_mesher.h"

#include "mesh/fluids/open_parts.h"

#include <algorithm>

namespace welkin::mesh {
namespace {

using content::Box;
using world::Side;

int neighbor_of(int cell, Side side) {
    return cell + Volume::offset_of(world::side_steps[side]);
}

/// `point` is relative to the cell's centre, as is the result.
float surface_y(const LiquidField::Surface& surface, glm::vec3 point) {
    const auto along_x = [&](int west) {
        return glm::mix(surface[west].height, surface[west + 1].height, point.x + 0.5F);
    };
    return glm::mix(along_x(0), along_x(2), point.z + 0.5F) - 0.5F;
}

/// Downhill, and zero where the surface is level.
glm::vec3 flow_of(const LiquidField::Surface& surface) {
    const glm::vec3 fall(surface[0].height + surface[2].height - surface[1].height - surface[3].height, 0,
                         surface[0].height + surface[1].height - surface[2].height - surface[3].height);
    return glm::length(fall) < 1e-4F ? glm::vec3(0) : glm::normalize(fall);
}

} // namespace

struct FluidMesher::Cell {
    glm::ivec3 position;
    int index;
    /// The liquid's own node. For a waterlogged cell, the source.
    world::Node node;
    const NodeLook& look;
    LiquidField::Surface surface;
    std::span<const Box> solids;
    bool level = false; ///< And at rest.

    bool flows() const { return look.draw_type == content::DrawType::flowing_liquid; }
    bool ripples(const LiquidField::Corner& corner) const {
        return look.waving == content::Waving::liquid && !corner.pinned;
    }
    bool fills_cell() const { return level && surface[0].height == 1; }
};

struct FluidMesher::Face {
    Side side;
    TileMapping mapping;
    CellLight light;
};

std::uint32_t FluidMesher::exposed_liquid(int y, int z) const {
    const Volume& volume = bench_.volume;
    const std::uint32_t liquids = volume.row(y, z).liquids;
    if (liquids == 0 || volume.has_several_liquids())
        return liquids;
    // Most liquid lies deep inside more of itself.
    std::uint32_t enclosed = volume.beside(y, z, world::up, [](const Volume::Row& row) { return row.liquids; });
    for (const Side side : {world::down, world::east, world::west, world::north, world::south})
        enclosed &=
            volume.beside(y, z, side, [](const Volume::Row& row) { return row.liquids | row.opaque | row.unloaded; });
    return liquids & ~enclosed;
}

[[gnu::flatten]] void FluidMesher::mesh() {
    field_.find_waterlogged();
    bench_.volume.for_each_cell(
        0, [this](int y, int z) { return exposed_liquid(y, z); }, [this](glm::ivec3 position) { mesh_cell(position); });
    for (const glm::ivec3& position : field_.waterlogged())
        if (world::block_around(position) == glm::ivec3(0))
            mesh_cell(position);
    still_faces_.flush(bench_);
}

void FluidMesher::mesh_cell(glm::ivec3 position) {
    const Volume& volume = bench_.volume;
    const int index = Volume::index_of(position);
    const std::uint8_t liquid = field_.liquid_at(index);
    const auto is_closed = [&](Side side) {
        const int other = neighbor_of(index, side);
        return volume.traits(other).hides_neighbors || volume.node(other).content == content::ignore_id;
    };
    unsigned open_sides = 0;
    for (const Side side : world::sides)
        if (field_.liquid_at(neighbor_of(index, side)) != liquid && (side == world::up || !is_closed(side)))
            open_sides |= 1U << side;
    if (open_sides == 0)
        return;

    const bool waterlogged = volume.traits(index).liquid == 0;
    const world::Node node = waterlogged ? world::Node{*bench_.appearance.source_of(liquid)} : volume.node(index);
    Cell cell{position, index, node, bench_.appearance.look(node.content), field_.surface(index)};
    cell.level = std::all_of(cell.surface.begin(), cell.surface.end(), [&cell](const LiquidField::Corner& corner) {
        return corner.height == cell.surface[0].height && !cell.ripples(corner);
    });
    if (waterlogged && volume.traits(index).shaped)
        cell.solids = bench_.shapes.at(position).boxes;
    for (const Side side : world::sides)
        if (open_sides >> side & 1 && !(is_closed(side) && cell.fills_cell()))
            mesh_face(cell, side);
}

TileMapping FluidMesher::mapping_for(const Cell& cell, Side side) const {
    if (!cell.flows())
        return map_tile(cell.look, cell.node.param2, side);
    if (side == world::down)
        return map_unrotated(cell.look.special_tiles[0], side);
    if (side != world::up)
        return {&cell.look.special_tiles[1], -face_axes[side].right, face_axes[side].down};

    // A flowing texture moves towards its bottom edge, so that is turned downhill.
    glm::vec3 flow = flow_of(cell.surface);
    if (flow == glm::vec3(0)) {
        if (const auto source = bench_.appearance.source_of(field_.liquid_at(cell.index)))
            return map_unrotated(bench_.appearance.look(*source).tiles[0], side);
        flow.x = 1;
    }
    return {&cell.look.special_tiles[0], {-flow.z, 0, flow.x}, flow};
}

std::array<Light, 4> FluidMesher::face_light(const Cell& cell, Side side) {
    if (cell.flows() || bench_.volume.traits(neighbor_of(cell.index, side)).hides_neighbors)
        return bench_.lighting.own_face(cell.index, side);
    return bench_.lighting.outside_face(cell.index, side);
}

CellLight FluidMesher::light_for(const Cell& cell, Side side) {
    // A flow's surface may lie anywhere between the floor and the roof of its cell.
    if (cell.flows() && side == world::up)
        return bench_.lighting.inside(cell.index);
    const std::array<Light, 4> lights = face_light(cell, side);
    CellLight light{.uniform = std::count(lights.begin(), lights.end(), lights[0]) == 4};
    for (int index = 0; index < 4; ++index) {
        const Corner corner = face_corners[side][index];
        light.corners[corner] = light.corners[corner ^ 1 << world::axis_of(side)] = lights[index];
    }
    return light;
}

void FluidMesher::mesh_face(const Cell& cell, Side side) {
    const TileMapping mapping = mapping_for(cell, side);
    const Traits neighbor = bench_.volume.traits(neighbor_of(cell.index, side));
    // Where a neighbour's face lies in the same plane, that is the one seen from inside the liquid.
    const bool shares_plane = side != world::up || cell.fills_cell();
    const bool two_sided = mapping.tile->two_sided && !(shares_plane && (neighbor.cube || neighbor.liquid != 0));
    const bool meets_shape = two_sided && shares_plane && neighbor.shaped;
    if (!cell.flows() && cell.solids.empty() && !meets_shape && cell.level)
        return still_faces_.add(cell.position, side,
                                {cell.node, face_light(cell, side), !cell.fills_cell(), two_sided});

    const Face face{side, mapping, light_for(cell, side)};
    const int axis = world::axis_of(side);
    Box whole = content::whole_node;
    whole.min[axis] = whole.max[axis] = side == world::up ? surface_y(cell.surface, {}) : 0.5F * world::sign_of(side);
    if (cell.solids.empty() && !meets_shape)
        return add_part(cell, face, whole, true, two_sided);

    const std::vector<Box> parts = open_parts({whole}, axis, cell.solids);
    for (const Box& part : parts)
        add_part(cell, face, part, true, two_sided && !meets_shape);
    if (meets_shape) {
        const glm::ivec3 step = world::side_steps[side];
        for (const Box& part : open_parts(parts, axis, bench_.shapes.at(cell.position + step).boxes, step))
            add_part(cell, face, part, false, true);
    }
}

void FluidMesher::add_part(const Cell& cell, const Face& face, const Box& rectangle, bool front, bool back) {
    Patch patch{.positions = face_of(rectangle.min, rectangle.max, face.side),
                .tile = face.mapping.tile,
                .facing = face.side,
                .axis_aligned = face.side != world::up || cell.level,
                .fixed_split = face.side == world::up && !cell.level,
                .front = front,
                .back = back};
    if (!cell.flows())
        patch.shades.fill(bench_.lighting.shade(world::side_steps[face.side]));
    // A turned texture is fixed to the world, so that it runs on unbroken into the next cell with the same flow.
    const glm::dvec3 node(bench_.sink.first_node() + cell.position);
    const glm::vec2 shift(glm::fract(
        glm::dvec2(glm::dot(glm::dvec3(face.mapping.right), node), glm::dot(glm::dvec3(face.mapping.down), node))));

    std::array<Light, 4> lights;
    for (int index = 0; index < 4; ++index) {
        glm::vec3& point = patch.positions[index];
        if (const float top = surface_y(cell.surface, point); face.side == world::up || point.y >= top) {
            point.y = top;
            if (cell.ripples(cell.surface[(point.x > 0) | (point.z > 0) << 1]))
                patch.waves[index] = Wave::ripple;
        }
        patch.uvs[index] = face.mapping.uv_at(point) + shift;
        lights[index] = face.light.at(point);
    }
    if (patch.tile->world_span > 1 && !cell.flows())
        align_to_world(patch.uvs, patch.tile->world_span, face.side, node);
    bench_.sink.add(patch, lights, bench_.owner(cell.position, cell.node));
}

} // namespace welkin::mesh
