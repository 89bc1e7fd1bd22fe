#include "mesh/shapes/draw_types.h"

#include "world/node_boxes.h"

namespace welkin::mesh {
namespace {

Shape build_boxes(const ShapeRequest& request, const std::vector<content::Box>& boxes) {
    std::array<TileMapping, 6> mappings{};
    for (const world::Side side : world::sides)
        mappings[side] = map_tile(request.look, request.param2, side);
    Shape shape;
    for (const content::Box& box : boxes)
        add_box(shape, box, mappings, request.lighting);

    // Scaling stretches the textures along with the boxes.
    if (const float scale = request.look.definition->visual_scale; scale != 1) {
        for (Shape::Piece& piece : shape.pieces) {
            piece = {placed(piece.patch, glm::mat3(scale)), piece.upness};
            classify(piece);
        }
        shape.boxes.clear();
    }
    return shape;
}

} // namespace

std::uint32_t node_box_context(const Placement& place) {
    return world::connection_mask(place.volume.appearance().nodes(), place.node(),
                                  [&place](glm::ivec3 step) { return place.node(step); });
}

Shape build_node_box(const ShapeRequest& request) {
    const content::NodeDefinition& node = *request.look.definition;
    return build_boxes(request, world::resolve_boxes(node.node_box, node, request.param2, request.context));
}

Shape build_scaled_cube(const ShapeRequest& request) {
    return build_boxes(request, {content::whole_node});
}

} // namespace welkin::mesh
