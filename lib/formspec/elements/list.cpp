#include "formspec/elements/list.h"

#include "formspec/elements/content_kinds.h"
#include "media/color_string.h"
#include "wire/format_error.h"

namespace welkin::formspec {
namespace {

std::optional<content::ListAddress> address_in(Builder& builder, const Tag& tag) {
    std::optional<content::InventoryLocation> location;
    if (tag[0] != "context" && tag[0] != "current_name")
        location = content::read_inventory_location(tag[0], builder.host().inventories().player_name());
    else if (const std::optional<glm::ivec3>& node = builder.form().source().node)
        location = content::InventoryLocation::of_node(*node);
    else
        location.emplace();
    return location ? std::optional(content::ListAddress{*location, std::string(tag[1])}) : std::nullopt;
}

} // namespace

glm::ivec2 List::cell_at(glm::vec2 position) const {
    const glm::ivec2 cell(whole((position - rect.min) / slots.pitch));
    return {std::clamp(cell.x, 0, slots.count.x - 1), std::clamp(cell.y, 0, slots.count.y - 1)};
}

paint::Rect List::area_of(glm::ivec2 cell) const {
    return paint::Rect::at(rect.min + whole(glm::vec2(cell) * slots.pitch), whole(slots.size));
}

std::size_t List::index_of(glm::ivec2 cell) const {
    return slots.first + static_cast<std::size_t>(cell.y) * slots.count.x + cell.x;
}

std::optional<content::SlotAddress> List::slot_at(glm::vec2 position) const {
    if (!slots.address || !rect.within(clip).contains(position))
        return std::nullopt;
    // A slot starts on a whole pixel, which may be just before its place in the pitch.
    const glm::ivec2 cell = cell_at(position + 0.999F);
    if (!area_of(cell).contains(position) || index_of(cell) >= host().inventories().stacks(*slots.address).size())
        return std::nullopt;
    return content::SlotAddress{*slots.address, index_of(cell)};
}

void List::paint(paint::List& list) {
    if (!slots.address)
        return;
    const content::ListAddress& address = *slots.address;
    const std::span<const content::ItemStack> stacks = host().inventories().stacks(address);
    const auto each_visible_slot = [&, first = cell_at(list.clip().min), last = cell_at(list.clip().max)](auto visit) {
        for (int row = first.y; row <= last.y; ++row)
            for (glm::ivec2 cell(first.x, row); cell.x <= last.x && index_of(cell) < stacks.size(); ++cell.x)
                visit(index_of(cell), area_of(cell));
    };
    const std::optional<content::SlotAddress> hovered = is_hovered() ? slot_at(form().pointer()) : std::nullopt;
    const ListGroup::Colors& colors = group_.colors;

    each_visible_slot([&](std::size_t index, const paint::Rect& area) {
        list.fill(area, hovered && hovered->index == index ? colors.hovered : colors.slot);
        if (colors.border)
            list.outline(area.grown(1), *colors.border);
    });
    each_visible_slot([&](std::size_t index, const paint::Rect& area) {
        const std::optional<content::ItemStack> preview = group_.cursor.preview(address, index);
        if (const content::ItemStack& stack = preview ? *preview : stacks[index]; !stack.empty())
            host().paint_item(list, area, stack);
    });

    if (!hovered || group_.cursor.source() || stacks[hovered->index].empty())
        return;
    const content::ItemStack& stack = stacks[hovered->index];
    const std::string description(content::description_of(stack, host().inventories().items()));
    form().show_tip(form().preferences.tooltip_has_item_name ? description + "\n[" + stack.name + "]" : description);
}

void read_list(Builder& builder, const Tag& tag) {
    const Grid& grid = builder.grid();
    const glm::vec2 corner = grid.corner(to_pair(tag[2]));
    List::Slots slots{address_in(builder, tag), static_cast<std::size_t>(to_int(tag[4])), to_pair(tag[3])};
    if (slots.count.x < 0 || slots.count.y < 0 || to_int(tag[4]) < 0)
        throw wire::FormatError("its size or its first slot is negative");

    const Style style = builder.style(tag.type);
    const glm::vec2 scale = style.pair("size", {0, 0});
    const glm::vec2 spacing = style.pair("spacing", {-1, -1});
    const glm::vec2 usual_gap = grid.is_real ? glm::vec2(grid.slot / 4) : grid.spacing - grid.slot;
    for (const int axis : {0, 1}) {
        slots.size[axis] = std::max(scale[axis] > 0 ? scale[axis] * grid.slot : grid.slot, 1.0F);
        slots.pitch[axis] = slots.size[axis] + (spacing[axis] < 0 ? usual_gap[axis] : spacing[axis] * grid.slot);
    }
    const bool has_slots = slots.count.x > 0 && slots.count.y > 0;
    const glm::vec2 extent = has_slots ? whole(glm::vec2(slots.count - 1) * slots.pitch + slots.size) : glm::vec2();

    auto& group = builder.form().companion<ListGroup>();
    if (slots.address && slots.address->name == "craftpreview")
        group.cursor.lists.crafting.push_back(slots.address->inventory);
    group.lists.push_back(&builder.add<List>({}, paint::Rect::at(corner, extent), style, std::move(slots), group));
}

void read_list_ring(Builder& builder, const Tag& tag) {
    auto& group = builder.form().companion<ListGroup>();
    // A list that can't be reached still has its place in the ring.
    const auto join = [&group](const std::optional<content::ListAddress>& address) {
        group.cursor.lists.ring.push_back(address.value_or(content::ListAddress{}));
    };
    if (tag.size() >= 2)
        return join(address_in(builder, tag));
    if (!tag.body.empty() || group.lists.size() < 2)
        throw wire::FormatError("it needs an inventory and a list, or two lists before it");
    for (const List* list : std::span(group.lists).last(2))
        join(list->slots.address);
}

void read_list_colors(Builder& builder, const Tag& tag) {
    if (tag.size() == 4)
        throw wire::FormatError("it needs both colours of tooltips, or neither");
    ListGroup::Colors& colors = builder.form().companion<ListGroup>().colors;
    TipColors& tips = builder.page().tip_colors;
    colors.slot = media::parse_color_string(tag[0]).value_or(colors.slot);
    colors.hovered = media::parse_color_string(tag[1]).value_or(colors.hovered);
    if (const std::optional<paint::Color> border = media::parse_color_string(tag[2]))
        colors.border = border;
    tips.background = media::parse_color_string(tag[3]).value_or(tips.background);
    tips.text = media::parse_color_string(tag[4]).value_or(tips.text);
}

} // namespace welkin::formspec
