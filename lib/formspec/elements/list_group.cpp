#include "formspec/elements/list.h"
#include "formspec/form.h"

namespace welkin::formspec {
namespace {

using Button = content::InventoryCursor::Button;

/// Beyond a full stack, more notches in one event change nothing.
constexpr int max_notches = 100;

Button button_of(const Pointer& pointer) {
    if (pointer.kind == Pointer::Kind::wheel)
        return pointer.wheel > 0 ? Button::wheel_up : Button::wheel_down;
    return pointer.button == Pointer::Button::left    ? Button::left
           : pointer.button == Pointer::Button::right ? Button::right
                                                      : Button::middle;
}

} // namespace

ListGroup::ListGroup(Form& form) : cursor(form.host().inventories()), form_(form) {}

void ListGroup::begin_layout() {
    lists.clear();
    cursor.lists = {};
    colors = {};
}

bool ListGroup::point(const Pointer& pointer) {
    content::InventoryCursor::Pointer place{
        .outside_form = !form_.page().rect.contains(pointer.position) && !form_.hovered(), .shift = pointer.shift};
    for (auto list = lists.rbegin(); list != lists.rend() && !place.slot; ++list)
        place.slot = (*list)->slot_at(pointer.position);
    const bool is_used = place.slot || cursor.source();

    if (pointer.kind == Pointer::Kind::move)
        cursor.move(place);
    else if (pointer.kind == Pointer::Kind::wheel)
        for (int notch = 0; notch < std::min(std::abs(pointer.wheel), max_notches); ++notch)
            cursor.press(button_of(pointer), place);
    else if (pointer.button == Pointer::Button::none)
        return false;
    else if (pointer.kind == Pointer::Kind::press)
        cursor.press(button_of(pointer), place, pointer.clicks == 2);
    else
        cursor.release(button_of(pointer), place);
    return is_used;
}

void ListGroup::paint(paint::List& list) {
    const content::ItemStack held = cursor.held();
    if (held.empty())
        return;
    content::ListAddress origin = cursor.source()->list;
    origin.name = origin.name == "craftresult" ? "craftpreview" : origin.name;
    const auto shown = std::ranges::find_if(lists, [&](const List* each) { return each->slots.address == origin; });
    const glm::vec2 size = whole(shown == lists.end() ? glm::vec2(form_.page().grid.slot) : (*shown)->slots.size);

    glm::vec2 corner = form_.pointer() - whole(size / 2.0F);
    for (const int axis : {0, 1})
        corner[axis] = std::max(std::min(corner[axis], form_.screen().size[axis] - size[axis]), 0.0F);
    form_.host().paint_item(list, paint::Rect::at(corner, size), held);
}

} // namespace welkin::formspec
