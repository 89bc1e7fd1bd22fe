#include "formspec/form.h"

namespace welkin::formspec {

void Form::paint(paint::List& list) {
    if (page_.behind_window.is_shown)
        list.fill({{}, screen_.size}, page_.behind_window.color);
    if (page_.behind_form.is_shown)
        list.fill(page_.rect, page_.behind_form.color);

    shows_passing_tip_ = false;
    for (Element* element : page_.painted) {
        if (element->bounds().within(element->clip).empty())
            continue;
        const paint::Clip clip(list, element->clip);
        element->paint(list);
    }

    if (focused_ && outlines_focus_)
        if (const paint::Rect seen = focused_->rect.within(focused_->clip); !seen.empty())
            list.outline(seen, paint::white, 2);
    if (focused_ && focused_->has_popup())
        focused_->paint_popup(list);
    else if (Tip* tip = tip_at_pointer())
        tip->paint(list, *this);
    for (const auto& [type, companion] : companions_)
        companion->paint(list);
}

void Form::show_tip(std::string_view marked) {
    if (!passing_tip_ || passing_tip_->marked() != marked)
        passing_tip_.emplace(std::string(marked), page_.tip_colors);
    shows_passing_tip_ = !marked.empty();
}

Tip* Form::tip_at_pointer() {
    if (hovered_ && !hovered_->name.empty() && time_ - hovered_since_ >= preferences.tooltip_delay)
        if (const auto found = page_.tips.find(hovered_->name); found != page_.tips.end())
            return found->second.get();
    if (shows_passing_tip_ && passing_tip_)
        return &*passing_tip_;
    for (const auto& [area, tip] : page_.area_tips)
        if (area->rect.contains(pointer_) && area->clip.contains(pointer_))
            return tip.get();
    return nullptr;
}

} // namespace welkin::formspec
