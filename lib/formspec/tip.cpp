#include "formspec/tip.h"

#include "formspec/form.h"
#include "formspec/skin.h"
#include "text/fonts.h"

namespace welkin::formspec {

void TextTip::paint(paint::List& list, Form& form) {
    if (marked_.empty())
        return;
    const float margin = form.page().grid.half_button;
    const glm::vec2 window = form.screen().size;
    if (!layout_)
        layout_.emplace(form.host().fonts().font(), form.rich(marked_), std::max(window.x - 2 * margin, 1.0F));

    const glm::vec2 size = layout_->size() + glm::vec2(margin, 5);
    const glm::vec2 wanted = form.pointer() + margin;
    const glm::vec2 furthest = window - size - margin;
    glm::vec2 corner(std::min(wanted.x, furthest.x), std::min(wanted.y, furthest.y));
    if (wanted.x > furthest.x && wanted.y > furthest.y)
        corner.y -= size.y; // or it would be under the pointer
    const paint::Rect box = paint::Rect::at({std::max(corner.x, 0.0F), std::max(corner.y, 0.0F)}, size);

    skin::paint_flat_well(list, box, layout_->background().value_or(colors_.background));
    skin::paint_centered(list, *layout_, {box.min + glm::vec2(2, 0), box.max}, colors_.text);
}

} // namespace welkin::formspec
