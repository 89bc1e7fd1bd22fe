#include "mesh/shapes/shape_cache.h"

#include "mesh/shapes/draw_types.h"

namespace welkin::mesh {
namespace {

using content::DrawType;
using content::Waving;

/// About 16 MiB.
constexpr std::size_t max_pieces = 1 << 17;

struct Builder {
    Shape (*build)(const ShapeRequest&);
    std::uint32_t (*context)(const Placement&) = nullptr;
};

Builder builder_for(DrawType type) {
    switch (type) {
    case DrawType::nodebox: return {build_node_box, node_box_context};
    case DrawType::fencelike: return {build_fence, fence_context};
    case DrawType::firelike: return {build_fire, fire_context};
    case DrawType::glasslike_framed: return {build_framed_glass, framed_glass_context};
    case DrawType::raillike: return {build_rail, rail_context};
    case DrawType::mesh: return {build_model};
    case DrawType::signlike: return {build_sign};
    case DrawType::torchlike: return {build_torch};
    case DrawType::plantlike:
    case DrawType::plantlike_rooted: return {build_plant};
    default: return {build_scaled_cube};
    }
}

void set_waves(Shape& shape, Waving waving) {
    for (Shape::Piece& piece : shape.pieces) {
        Patch& patch = piece.patch;
        for (int corner = 0; corner < 4; ++corner) {
            // A plant bends at the top of its texture, and its foot stays put.
            const bool sways = waving == Waving::leaves || (waving == Waving::plant && patch.uvs[corner].y < 0.05F);
            patch.waves[corner] = sways ? Wave::sway : waving == Waving::liquid ? Wave::bob : Wave::none;
        }
        piece.against.reset();
    }
}

} // namespace

const Shape& ShapeCache::at(glm::ivec3 cell) {
    const Placement place{volume_, cell};
    const world::Node node = place.node();
    const NodeLook& look = place.look();
    const Builder builder = builder_for(look.draw_type);
    const std::uint8_t param2 = node.param2 & volume_.appearance().traits(node.content).param2_mask;
    const std::uint32_t context = builder.context ? builder.context(place) : 0;

    const auto [entry, is_new] = shapes_.try_emplace(std::uint64_t{context} << 24 | param2 << 16 | node.content);
    Shape& shape = entry->second;
    if (is_new) {
        shape = builder.build({look, param2, context, lighting_});
        if (look.waving != Waving::none)
            set_waves(shape, look.waving);
        piece_count_ += shape.pieces.size() + 1;
    }
    return shape;
}

void ShapeCache::trim() {
    if (piece_count_ < max_pieces)
        return;
    shapes_.clear();
    piece_count_ = 0;
}

} // namespace welkin::mesh
