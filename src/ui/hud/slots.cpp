#include "ui/hud/slots.h"

#include "game/hud/hud.h"
#include "ui/items/item_painter.h"
#include "ui/kit.h"

#include <glm/common.hpp>

#include <cmath>

namespace welkin::ui {
namespace {

using paint::Rect;
using Stacks = std::span<const content::ItemStack>;

/// Paints rows of slots for one element.
struct Rows {
    const ScreenSpace& screen;
    const hud::Element& element;
    const game::HotbarImages& images;

    float side = std::round(48 * screen.scale);
    float padding = std::floor(side / 12);
    float pitch = side + 2 * padding;

    void paint_slot(const Rect& area, const content::ItemStack& stack, bool is_selected) const {
        if (is_selected && images.selection.empty())
            screen.list.outline(area.grown(padding), {255, 0, 0, 255}, padding);
        else if (is_selected)
            screen.list.picture(area.grown(2 * padding), screen.kit.picture(images.selection));
        if (images.row.empty())
            screen.list.fill(area, {0, 0, 0, 128});
        screen.kit.items().paint(screen.list, area, stack);
    }

    /// The row has room for `length` slots, though there may be fewer stacks.
    void paint(glm::vec2 anchor, Stacks stacks, std::size_t length, std::ptrdiff_t selected) const {
        const glm::vec2 step = heading(element);
        const glm::vec2 along = glm::abs(step);
        const glm::vec2 size = pitch * (along * static_cast<float>(length) + 1.0F - along);
        const glm::vec2 offset = glm::trunc(glm::trunc(element.offset) * screen.scale);
        const Rect row = Rect::at(glm::trunc(anchor + offset + (element.alignment - 1.0F) * size / 2.0F), size);
        screen.list.picture(row.grown(std::floor(padding / 2)), screen.kit.picture(images.row));
        for (std::ptrdiff_t index = 0; index < std::ssize(stacks); ++index) {
            const auto place = static_cast<float>(step == along ? index : std::ssize(stacks) - 1 - index);
            paint_slot(Rect::at(row.min + padding + along * pitch * place, glm::vec2(side)), stacks[index],
                       index == selected);
        }
    }
};

} // namespace

void paint_hotbar(const ScreenSpace& screen, const hud::Element& element, const game::HotbarImages& images,
                  Stacks stacks, int selected, float max_width) {
    const Rows rows{screen, element, images};
    const bool fits = rows.pitch * static_cast<float>(stacks.size()) <= max_width * screen.size.x;
    const std::size_t upper = fits ? 0 : stacks.size() / 2;
    const glm::vec2 anchor = screen.anchor(element);
    if (upper > 0)
        rows.paint(anchor - glm::vec2(0, rows.side + rows.padding), stacks.first(upper), upper, selected);
    if (!stacks.empty())
        rows.paint(anchor, stacks.subspan(upper), stacks.size() - upper, selected - static_cast<int>(upper));
}

void paint_inventory(const ScreenSpace& screen, const hud::Element& element, const game::HotbarImages& images,
                     Stacks stacks) {
    const auto length = static_cast<std::size_t>(std::clamp(static_cast<int>(element.number), 0, max_hud_slots));
    Rows{screen, element, images}.paint(screen.anchor(element), stacks.first(std::min(stacks.size(), length)), length,
                                        std::ptrdiff_t{element.item} - 1);
}

} // namespace welkin::ui
