#include "ui/name_tags.h"

#include "game/options.h"

#include <bit>
#include <cmath>

namespace welkin::ui {
namespace {

/// Tags that shrink with distance pass through every size, and each size has its own glyphs. Five bits of it do.
int coarse(float size) {
    const auto whole = static_cast<unsigned>(std::max(std::lround(size), 1L));
    const int dropped = std::max(static_cast<int>(std::bit_width(whole)) - 5, 0);
    return static_cast<int>(whole >> dropped << dropped);
}

} // namespace

void paint_name_tags(paint::List& list, Kit& kit, std::span<const game::NameTag> tags) {
    for (const game::NameTag& tag : tags) {
        const text::Layout& text = kit.text(tag.text, {{.size = coarse(tag.scale * kit.fonts().default_size())}});
        const glm::vec2 corner(glm::ivec2(tag.center * kit.viewport() - text.size() / 2.0F));
        if (tag.server_chose_background || kit.options().text.show_nametag_backgrounds)
            list.fill(paint::Rect::at(corner - glm::vec2(2, 0), text.size() + glm::vec2(4, 0)), tag.background);
        text.paint(list, corner, {glm::u8vec3(tag.color), 255}, tag.color.a / 255.0F);
    }
}

} // namespace welkin::ui
