#include "distant/swatches.h"

namespace welkin::distant {
namespace {

using content::DrawType;

/// A tile that covers less than this is seen through.
constexpr float least_cover = 0.25F;
/// The gaps in leaves show the shade inside the tree.
constexpr float brightness_of_gaps = 0.7F;

glm::vec4 mean_of(const mesh::Coat& coat, const mesh::TileTextures& textures) {
    if (!coat.visible)
        return {};
    const std::vector<media::Pixel>& pixels = textures.arrays[coat.slot.array].layers[coat.slot.layer].frames[0].pixels;
    // A sample is enough of a large texture. The step is odd, so that it meets every column.
    const std::size_t step = pixels.size() / 1024 | 1;
    glm::vec4 sum{};
    float count = 0;
    for (std::size_t index = 0; index < pixels.size(); index += step, ++count) {
        const glm::vec4 texel = glm::vec4(pixels[index]) / 255.0F;
        sum += glm::vec4(glm::vec3(texel), 1) * (coat.pass == mesh::Pass::opaque ? 1 : texel.a);
    }
    return {glm::vec3(sum) / std::max(sum.a, 1e-6F), sum.a / count};
}

} // namespace

Swatches::Swatches(std::shared_ptr<const mesh::Appearance> appearance)
    : appearance_(std::move(appearance)), swatches_(appearance_->nodes().id_limit()) {
    const mesh::TileTextures& textures = *appearance_->textures();
    for (std::size_t id = 0; id < swatches_.size(); ++id) {
        const mesh::NodeLook& look = appearance_->look(id);
        if (look.draw_type == DrawType::airlike)
            continue;
        const mesh::Traits traits = appearance_->traits(id);
        Swatch& swatch = swatches_[id];
        const bool has_sides = traits.hides_neighbors || look.draw_type == DrawType::nodebox;
        for (std::size_t face = 0; face < swatch.faces.size(); ++face) {
            const mesh::Tile& tile = look.tiles[has_sides ? face : 0];
            swatch.faces[face] = {&tile, mean_of(tile.base, textures), mean_of(tile.overlay, textures)};
            if (glm::vec4& base = swatch.faces[face].base; look.draw_type == DrawType::allfaces)
                base *= glm::vec4(glm::vec3(glm::mix(brightness_of_gaps, 1.0F, base.a)), 1);
        }
        const float cover = swatch.faces[0].base.a;
        swatch.clearness = traits.liquid != 0 ? 1 - cover : 0;
        swatch.shows = traits.hides_neighbors || traits.liquid != 0 ||
                       (cover >= least_cover && (traits.cube || look.definition->walkable));
        swatch.has_palette = look.palette != nullptr;
    }
}

Cell Swatches::cell_of(world::Node node) const {
    const mesh::Traits traits = appearance_->traits(node.content);
    const Swatch& own = swatch(node.content);
    const std::uint8_t light = brighter(traits.holds_light ? node.param1 : 0, traits.emission * 0x11);
    if (!own.shows)
        return {.content = content::air_id, .light = light};
    return {node.content, own.has_palette ? node.param2 : std::uint8_t{0}, light, 1, traits.hides_neighbors};
}

glm::vec3 Swatches::color(const Cell& cell, world::Side side) const {
    const auto& [tile, base, overlay] = swatch(cell.content).faces[std::min(side, world::east)];
    if (!tile)
        return {};
    const content::Color tint = appearance_->look(cell.content).color(cell.param2);
    return glm::mix(glm::vec3(base) * glm::vec3(tile->base.color.value_or(tint)),
                    glm::vec3(overlay) * glm::vec3(tile->overlay.color.value_or(tint)), overlay.a);
}

} // namespace welkin::distant
