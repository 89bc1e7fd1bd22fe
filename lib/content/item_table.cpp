#include "content/item_table.h"

#include <fmt/core.h>

#include <bit>
#include <cmath>

namespace welkin::content {
namespace {

using wire::Reader;

constexpr int last_protocol_with_bare_param2 = 43;
constexpr int first_protocol_with_animated_items = 51;

ToolCapabilities read_tool(Reader in) {
    in.skip(1); // Version.
    ToolCapabilities tool{in.f32(), in.s16()};
    for (std::uint32_t groups = in.u32(); groups > 0; --groups) {
        ToolCapabilities::Digging digging{std::string(in.string16()), in.u16(), in.s16()};
        for (std::uint32_t ratings = in.u32(); ratings > 0; --ratings) {
            const int rating = in.s16();
            // A game may say "never" with math.huge.
            if (const auto seconds = std::bit_cast<float>(in.u32()); std::isfinite(seconds))
                digging.seconds_by_rating[rating] = seconds;
        }
        tool.digging.push_back(std::move(digging));
    }
    for (std::uint32_t groups = in.u32(); groups > 0; --groups) {
        const std::string group(in.string16());
        tool.damage[group] = in.s16();
    }
    return tool;
}

std::optional<WearBar> read_wear_bar(Reader& in) {
    in.skip(1); // Version.
    WearBar bar{in.boolean()};
    for (int count = in.u16(); count > 0; --count) {
        const float life = in.f32();
        bar.stops[life] = read_argb(in);
    }
    return bar.stops.empty() ? std::nullopt : std::optional(bar);
}

/// What servers since 5.7 append, each version a little more.
void read_additions(Reader& in, ItemDefinition& item) {
    if (in.at_end())
        return;
    item.sound_use = read_sound(in);
    item.sound_use_air = read_sound(in);
    if (!in.at_end() && in.boolean())
        item.place_param2 = in.u8();
    if (in.at_end())
        return;
    item.turns_on_floors = in.boolean();
    in.skip(3); // For touch screens.
    if (Reader rules(in.string16()); !rules.at_end()) {
        rules.skip(1); // Version.
        item.node_pointing = read_pointing_rules(rules);
        item.object_pointing = read_pointing_rules(rules);
    }
    if (in.boolean())
        item.wear_bar = read_wear_bar(in);
}

/// Fills `item` as it goes, so that a failure can be named.
void read_item(Reader in, int protocol, ItemDefinition& item) {
    const auto read_image = [&] {
        return ItemImage{std::string(in.string16()),
                         protocol >= first_protocol_with_animated_items ? read_animation(in) : Animation{}};
    };
    in.skip(1); // Version.
    item.kind = read_enum(in, ItemDefinition::Kind::tool);
    item.name = in.string16();
    item.description = in.string16();
    item.inventory_image = read_image();
    item.wield_image = read_image();
    item.wield_scale = in.vec3();
    item.stack_max = in.u16();
    item.usable = in.boolean();
    item.points_at_liquids = in.boolean();
    if (const std::string_view tool = in.string16(); !tool.empty())
        item.tool = read_tool(Reader(tool));
    item.groups = Groups(in);
    item.placement_prediction = in.string16();
    item.sound_place = read_sound(in);
    item.sound_place_failed = read_sound(in);
    item.range = in.f32();
    item.palette = in.string16();
    item.color = read_argb(in);
    item.inventory_overlay = read_image();
    item.wield_overlay = read_image();
    item.short_description = in.string16();
    if (protocol <= last_protocol_with_bare_param2)
        if (const std::uint8_t param2 = in.u8())
            item.place_param2 = param2;
    read_additions(in, item);
}

} // namespace

const ItemDefinition* ItemTable::find(std::string_view name) const {
    const auto alias = aliases.find(name);
    const auto found = items.find(alias == aliases.end() ? name : alias->second);
    return found == items.end() ? nullptr : &found->second;
}

const ItemDefinition& ItemTable::operator[](std::string_view name) const {
    static const ItemDefinition plain;
    const ItemDefinition* item = find(name);
    item = item ? item : find("unknown");
    return item ? *item : plain;
}

ItemTable read_item_table(std::string_view bytes, int protocol, std::vector<std::string>& problems) {
    Reader list(bytes);
    list.skip(1); // Version.
    ItemTable table;
    for (int count = list.u16(); count > 0; --count) {
        const Reader record(list.string16());
        ItemDefinition item;
        try {
            read_item(record, protocol, item);
            ItemDefinition& slot = table.items[item.name];
            slot = std::move(item);
        } catch (const wire::FormatError& error) {
            problems.push_back(fmt::format("item {}: {}", item.name, error.what()));
        }
    }
    for (int count = list.u16(); count > 0; --count) {
        const std::string alias(list.string16());
        table.aliases[alias] = list.string16();
    }
    return table;
}

} // namespace welkin::content
