#include "desk.h"

#include "text/field.h"

namespace welkin::formspec {
namespace {

paint::Rect box_around(const paint::List::Quad& quad) {
    return {quad.corners[0].position, quad.corners[2].position};
}

} // namespace

void Desk::show_whole(const std::string& text, const std::string& name) {
    form.show({name, text, prepend, node}, screen);
}

paint::List Desk::frame(double seconds) {
    painted_items.clear();
    models.clear();
    paint::List list;
    form.advance(seconds);
    form.paint(list);
    return list;
}

void Desk::point(Pointer pointer) {
    pointer.position *= unit;
    form.point(pointer);
}

void Desk::click(glm::vec2 place, Pointer::Button button, int clicks) {
    move_to(place);
    point({Pointer::Kind::press, place, button, clicks});
    point({Pointer::Kind::release, place, button, clicks});
}

void Desk::turn_wheel(glm::vec2 place, int notches) {
    point({.kind = Pointer::Kind::wheel, .position = place, .wheel = notches});
}

void Desk::tap(Key key, bool shift, bool control) {
    form.press({key, shift, control});
    form.release(key);
}

void Desk::type(std::string_view text) {
    if (text::Field* field = form.edited_text())
        field->type(text);
    else
        form.type(text);
}

paint::Picture Desk::picture(const std::string& texture) {
    paint::Picture& picture = pictures_[texture];
    if (!picture)
        picture = std::make_shared<media::Image>(glm::ivec2(16, 64), paint::white);
    return picture;
}

void Desk::paint_item(paint::List&, const paint::Rect& area, const content::ItemStack& stack) {
    if (!stack.empty())
        painted_items.emplace_back(area, stack);
}

std::optional<std::string> Desk::node_metadata(std::string_view key) {
    return node ? std::optional(metadata[std::string(key)]) : std::nullopt;
}

const content::Inventory* Desk::find(const content::InventoryLocation& location) const {
    using Kind = content::InventoryLocation::Kind;
    return location.kind == Kind::own ? &own_inventory : location.kind == Kind::node ? &node_inventory : nullptr;
}

void Desk::act(const content::InventoryAction& action) {
    actions.push_back(content::action_string(action));
    for (const auto& [slot, stack] : content::outcome_of(action, *this)) {
        const bool is_own = slot.list.inventory.kind == content::InventoryLocation::Kind::own;
        (is_own ? own_inventory : node_inventory).set(slot.list.name, slot.index, stack);
    }
}

std::optional<paint::Color> color_at(const paint::List& list, glm::vec2 pixel) {
    std::optional<paint::Color> color;
    for (const paint::List::Quad& quad : list.quads())
        if (quad.picture < 0 && box_around(quad).contains(pixel))
            color = quad.corners[0].color;
    return color;
}

paint::Rect area_of(const paint::List& list, const paint::Picture& picture) {
    paint::Rect all;
    for (const paint::List::Quad& quad : list.quads()) {
        if (quad.picture < 0 || list.pictures()[quad.picture] != picture)
            continue;
        const paint::Rect box = box_around(quad);
        all = all.empty() ? box
                          : paint::Rect{{std::min(all.min.x, box.min.x), std::min(all.min.y, box.min.y)},
                                        {std::max(all.max.x, box.max.x), std::max(all.max.y, box.max.y)}};
    }
    return all;
}

} // namespace welkin::formspec
