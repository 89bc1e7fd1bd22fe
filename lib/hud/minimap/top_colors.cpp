#include "hud/minimap/top_colors.h"

#include <glm/vec4.hpp>

namespace welkin::hud {
namespace {

/// Across and down.
constexpr int samples = 16;

} // namespace

TopColors::Top TopColors::measure(const mesh::Tile& tile) const {
    Top sum;
    float covered = 0;
    for (int index = 0; index < samples * samples; ++index)
        for (const mesh::Coat* coat : {&tile.overlay, &tile.base}) {
            if (!coat->visible)
                continue;
            const media::Image& image =
                appearance_.textures()->arrays[coat->slot.array].layers[coat->slot.layer].frames[0];
            const glm::ivec2 at = glm::ivec2(index % samples, index / samples) * image.size / samples;
            const media::Pixel texel = image.at(at.x, at.y);
            if (texel.a == 0)
                continue;
            if (coat->color)
                sum.fixed += glm::vec3(texel) * glm::vec3(*coat->color) / 255.0F;
            else
                sum.tinted += glm::vec3(texel) / 255.0F;
            ++covered;
            break;
        }
    return covered > 0 ? Top{sum.fixed / covered, sum.tinted / covered} : sum;
}

glm::u8vec3 TopColors::of(world::Node node) {
    const mesh::NodeLook& look = appearance_.look(node.content);
    const auto [found, is_new] = tops_.try_emplace(node.content);
    if (is_new) {
        // A flowing liquid shows its special tiles alone.
        const bool flows = look.draw_type == content::DrawType::flowing_liquid;
        found->second = measure(flows ? look.special_tiles[0] : look.tiles[world::up]);
    }
    return found->second.fixed + found->second.tinted * glm::vec3(look.color(node.param2)) + 0.5F;
}

} // namespace welkin::hud
