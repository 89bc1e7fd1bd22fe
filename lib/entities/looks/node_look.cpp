#include "entities/looks/node_look.h"

#include "entities/looks/shapes.h"
#include "mesh/mesher.h"

#include <algorithm>

namespace welkin::entities {
namespace {

constexpr glm::ivec3 cell(world::block_size / 2);

mesh::BlockMesh mesh_alone(const std::shared_ptr<const mesh::Appearance>& appearance, world::Node node) {
    const world::Block air(world::Node{content::air_id});
    world::Neighborhood blocks;
    blocks.fill(std::make_shared<const world::Block>(air));
    const auto middle = std::make_shared<world::Block>(air);
    middle->set(cell, node);
    blocks[blocks.size() / 2] = middle;
    return mesh::Mesher(appearance).build({}, blocks);
}

bool is_thin(content::DrawType type) {
    using enum content::DrawType;
    return type == plantlike || type == torchlike || type == signlike || type == firelike || type == raillike;
}

/// A quad's colour has the terrain's shade baked in, which is wrong for what turns. So its tint is looked up again.
void find_coat(Look::Part& part, const mesh::NodeLook& look, mesh::TextureSlot slot, int facing) {
    const auto matches = [&](const mesh::Tile& tile) {
        for (const mesh::Coat* coat : {&tile.base, &tile.overlay})
            if (coat->visible && coat->slot.array == slot.array && coat->slot.layer == slot.layer) {
                part.tint = coat->color.value_or(part.tint);
                part.is_overlay = coat == &tile.overlay;
                return true;
            }
        return false;
    };
    if (facing == mesh::any_facing || !matches(look.tiles[facing]))
        if (std::ranges::none_of(look.tiles, matches))
            static_cast<void>(std::ranges::any_of(look.special_tiles, matches));
}

} // namespace

std::shared_ptr<const Texture> texture_in(const mesh::Appearance& appearance, mesh::TextureSlot slot) {
    return {appearance.textures(), &appearance.textures()->arrays[slot.array].layers[slot.layer]};
}

Look node_look(const std::shared_ptr<const mesh::Appearance>& appearance, world::Node node, glm::vec3 size,
               std::optional<content::Color> color) {
    const mesh::NodeLook& source = appearance->look(node.content);
    Look look;
    media::Model model;
    const auto add = [&](const mesh::Quad& quad, mesh::Pass pass, std::uint16_t array) {
        const mesh::TextureSlot slot{array, quad[0].layer()};
        Look::Part part{
            model.surfaces.size(), {}, texture_in(*appearance, slot), pass, color.value_or(source.color(node.param2))};
        find_coat(part, source, slot, quad[0].facing());
        auto alike = std::ranges::find_if(look.parts, [&](const Look::Part& other) {
            return other.texture == part.texture && other.pass == pass && other.tint == part.tint;
        });
        if (alike == look.parts.end()) {
            alike = look.parts.insert(alike, std::move(part));
            model.surfaces.emplace_back();
        }
        std::array<glm::vec3, 4> corners{};
        std::array<glm::vec2, 4> uvs{};
        for (int index = 0; index < 4; ++index) {
            corners[index] = quad[index].position_from(cell) * size;
            uvs[index] = quad[index].texture_position();
        }
        add_quad(model.surfaces[alike->surface], corners, uvs, !is_thin(source.draw_type));
    };

    const mesh::BlockMesh mesh = mesh_alone(appearance, node);
    std::size_t next = 0;
    for (const mesh::Batch& batch : mesh.batches)
        while (next < batch.starts.back())
            add(mesh.quads[next++], batch.pass, batch.texture_array);
    for (const mesh::TranslucentQuad& quad : mesh.translucent)
        add(mesh.quads[next++], mesh::Pass::translucent, quad.texture_array);
    for (Look::Part& part : look.parts)
        part.indices = model.surfaces[part.surface].indices;
    look.model = finished(std::move(model));
    return look;
}

} // namespace welkin::entities
