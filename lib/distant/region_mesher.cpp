#include "distant/region_mesher.h"

#include "mesh/color_chart.h"

namespace welkin::distant {
namespace {

using world::Side;

constexpr glm::ivec3 above(0, 1, 0);
/// What smooth lighting takes, on average, from the side of a step.
constexpr float occlusion_of_sides = 0.92F;
/// A bed is seen at a slant, so its steps show more than its flats.
constexpr float shade_of_beds = 0.75F;
constexpr glm::vec3 unseen_bed(128);

/// A FaceMerger::Face's kind.
struct Strip {
    std::uint16_t color; ///< In the chart.
    /// The lowest and highest layer of nodes that it covers in its cell.
    std::uint8_t low, high : 7;
    /// It ends just short of a liquid's surface, or it would speckle that where depths are coarse.
    std::uint8_t sunk : 1;
};

bool is_inside(glm::ivec3 place) {
    return ((place.x | place.y | place.z) & -Region::cells) == 0;
}

} // namespace

RegionMesher::RegionMesher(const Swatches& swatches)
    : swatches_(swatches), options_(swatches.appearance().options()), brightness_(mesh::brightness_by_level(options_)),
      sink_(options_) {}

const Cell& RegionMesher::at(glm::ivec3 place) const {
    if (is_inside(place))
        return own_[place];
    return neighbors_[world::side_towards(place >> 3)][place & (Region::cells - 1)];
}

/// What shows through the liquid at `place`. Light loses a level with each node that it sinks.
glm::vec3 RegionMesher::bed_color(glm::ivec3 place) const {
    for (int depth = at(place).height; depth < world::sunlight && --place.y >= -Region::cells; depth += cell_size_)
        if (const Cell& cell = at(place); swatches_.clearness(cell) == 0)
            return (cell.was_seen() ? swatches_.color(cell, world::up) : unseen_bed) *
                   (shade_of_beds * brightness_[world::sunlight - depth] / 255);
    return {};
}

/// Whether a face has liquid on both sides.
bool RegionMesher::is_submerged(glm::ivec3 place, Side side) const {
    const Cell& cell = own_[place];
    const Cell& other = at(place + world::side_steps[side]);
    return swatches_.clearness(cell) > 0 && swatches_.clearness(other) > 0 &&
           (side == world::up ? cell.height == cell_size_ && other.height > 0 : other.height >= cell.height);
}

glm::vec3 RegionMesher::color_of(glm::ivec3 place, Side side) const {
    const Cell& cell = own_[place];
    const Cell& upper = at(place + above);
    // What is submerged is seen only through the surface of full blocks, which adds the liquid's colour.
    if (const float clearness = swatches_.clearness(cell); clearness > 0)
        return glm::mix(swatches_.color(cell, world::up), bed_color(place), is_submerged(place, side) ? 1 : clearness);
    if (side == world::up)
        return swatches_.color(surface_of(cell, upper, cell_size_), side);
    // A coarse step lays bare what is really under the turf.
    const bool buried = cell.sealed && !upper.sealed && upper.has_node() && swatches_.clearness(upper) == 0;
    return swatches_.color(buried ? upper : cell, side) * (options_.smooth_lighting ? occlusion_of_sides : 1);
}

void RegionMesher::collect_face(glm::ivec3 place, Side side) {
    const Cell& cell = own_[place];
    const glm::ivec3 next = place + world::side_steps[side];
    const Cell& other = at(next);
    // The next region may be drawn finer, and be open anywhere that it isn't sealed.
    const int covered = is_inside(next) || other.sealed ? other.height : 0;
    const bool shows = side == world::up     ? cell.height < cell_size_ || covered == 0
                       : side == world::down ? covered < cell_size_ && other.was_seen()
                                             : covered < cell.height;
    if (!shows)
        return;

    const std::uint16_t color = mesh::color_chart::nearest_to(color_of(place, side));
    const std::uint8_t high = side == world::down ? 0 : cell.height - 1;
    const std::uint8_t low = world::axis_of(side) == 1 ? high : covered;
    const bool sunk = world::axis_of(side) != 1 && is_submerged(place, side) && !is_submerged(place, world::up);
    // Servers don't send distant air.
    const world::Node lit{.param1 = brighter(cell.light, other.was_seen() ? other.light : world::sunlight)};
    const mesh::Light light = mesh::light_of(lit.day_light(), lit.night_light(), brightness_, options_.lighting_style);
    merger_.add(place, {std::bit_cast<std::uint32_t>(Strip{color, low, high, sunk}), {light, light, light, light}});
}

void RegionMesher::emit(const mesh::FaceMerger::Face& face, glm::ivec3 first, glm::ivec3 last, Side side) {
    const auto strip = std::bit_cast<Strip>(face.kind);
    // Strips that don't span their cells have gaps between them.
    if (first.y < last.y && strip.high - strip.low + 1 < cell_size_) {
        for (int y = first.y; y <= last.y; ++y)
            emit(face, {first.x, y, first.z}, {last.x, y, last.z}, side);
        return;
    }
    glm::vec3 min(first * cell_size_);
    glm::vec3 max((last + 1) * cell_size_);
    min.y += static_cast<float>(strip.low);
    max.y -= static_cast<float>(cell_size_ - 1 - strip.high) + (strip.sunk ? 0.25F : 0);
    // A fiftieth of a pixel or so, which seals the cracks where a corner lies along a longer edge.
    glm::vec3 overlap(static_cast<float>(cell_size_) / 256);
    overlap[world::axis_of(side)] = 0;
    max.y -= overlap.y; // It would stand proud of the ground.

    mesh::Patch patch{.positions = mesh::face_of(min - 0.5F - overlap, max - 0.5F + overlap, side),
                      .tile = &swatches_.appearance().chart_tile(),
                      .facing = side,
                      .axis_aligned = true};
    // The sink pulls these in to the texel's very centre, where no filter reads another.
    const glm::vec2 texel = mesh::color_chart::center_of(strip.color);
    constexpr float inset = 2.0F / mesh::Vertex::steps_per_texture;
    patch.uvs = {texel - inset, texel, texel + inset, texel};
    patch.shades.fill(mesh::shade_of(world::side_steps[side], mesh::shades_of(options_.lighting_style)));
    sink_.add(patch, face.lights, {{}, content::white, 0});
}

mesh::BlockMesh RegionMesher::build(Region region, Octree& octree) {
    cell_size_ = region.cell_size();
    octree.find(region)->summary.unpack(own_);
    std::vector<glm::ivec3> filled;
    world::for_each_position({}, glm::ivec3(Region::cells - 1), [&](glm::ivec3 place) {
        if (own_[place].height > 0)
            filled.push_back(place);
    });
    if (filled.empty())
        return {};
    const Summary unseen;
    for (const Side side : world::sides) {
        const Octree::Entry* neighbor = octree.find(region.beside(side));
        (neighbor ? neighbor->summary : unseen).unpack(neighbors_[side]);
    }

    sink_.begin(region.first_block());
    for (const Side side : world::sides) {
        merger_.begin(side);
        for (const glm::ivec3& place : filled)
            collect_face(place, side);
        merger_.flush([](const auto&) { return true; },
                      [&](const auto& face, glm::ivec3 first, glm::ivec3 last) { emit(face, first, last, side); });
    }
    return sink_.finish();
}

} // namespace welkin::distant
