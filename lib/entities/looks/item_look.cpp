#include "entities/looks/node_look.h"
#include "entities/looks/shapes.h"
#include "entities/looks/tailor.h"
#include "media/color_string.h"

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace welkin::entities {
namespace {

using content::DrawType;

// In model units.
constexpr glm::vec3 slab_size(40, 40, 4);
constexpr float node_size = 30;
/// In nodes.
constexpr float emblem_slab_width = 5.0F / 3;

Sheet sheet_of(const mesh::Appearance& appearance, const mesh::Coat& coat, content::Color color) {
    return coat.visible ? Sheet{texture_in(appearance, coat.slot), coat.color.value_or(color)} : Sheet{};
}

const content::ItemDefinition& definition_of(const content::ItemTable& items, const content::ItemStack& stack) {
    static const content::ItemDefinition unknown{.inventory_image = {"unknown_item.png"}};
    const content::ItemDefinition* found = items.find(stack.name);
    return found ? *found : unknown;
}

Look extruded_look(const Sheet& base, const Sheet& overlay, glm::vec3 scale) {
    Look look;
    media::Model model;
    for (const Sheet* sheet : {&base, &overlay}) {
        if (!sheet->texture)
            continue;
        const media::Surface& surface = model.surfaces.emplace_back(extruded(*sheet->texture, slab_size * scale));
        look.parts.push_back(
            {look.parts.size(), surface.indices, sheet->texture, mesh::Pass::cutout, sheet->tint, sheet == &overlay});
    }
    look.model = finished(std::move(model));
    return look;
}

/// A stack's metadata may replace an image of its item's.
content::ItemImage image_of(const content::ItemStack& stack, std::string_view key, const content::ItemImage& usual) {
    return stack.meta(key).empty() ? usual : content::ItemImage{std::string(stack.meta(key))};
}

glm::vec3 scale_of(const content::ItemStack& stack, const content::ItemDefinition& item) {
    std::string text(stack.meta("wield_scale"));
    std::ranges::replace_if(
        text, [](char letter) { return letter == '(' || letter == ','; }, ' ');
    glm::vec3 scale{};
    const bool given = std::sscanf(text.c_str(), "%f %f %f", &scale.x, &scale.y, &scale.z) == 3; // NOLINT(cert-err34-c)
    return given && std::isfinite(scale.x + scale.y + scale.z) ? scale : item.wield_scale;
}

/// The way that a node is turned while it is an item.
std::uint8_t held_param2(const content::ItemDefinition& item, const content::NodeDefinition& node) {
    if (const std::uint8_t placed = item.place_param2.value_or(0))
        return placed;
    const bool mounted =
        node.param2 == content::Param2::wallmounted || node.param2 == content::Param2::color_wallmounted;
    constexpr std::uint8_t on_floor = 1;
    constexpr std::uint8_t on_north_wall = 4;
    switch (node.draw_type) {
    case DrawType::nodebox:
    case DrawType::mesh: return mounted ? on_north_wall : 0;
    case DrawType::signlike:
    case DrawType::torchlike: return mounted ? on_north_wall : on_floor;
    default: return 0;
    }
}

} // namespace

content::Color Tailor::item_color(const content::ItemStack& stack, const content::ItemDefinition& item,
                                  Problems& problems) {
    if (const std::optional<media::Pixel> color = media::parse_color_string(stack.meta("color")))
        return *color;
    const std::string index(stack.meta("palette_index"));
    if (index.empty() || item.palette.empty())
        return item.color;
    const auto palette = mesh::stretched_palette(texture({item.palette}, problems)->frames[0]);
    return palette[std::clamp(std::strtol(index.c_str(), nullptr, 10), 0L, 255L)];
}

Look Tailor::node_item_look(const content::ItemDefinition& item, content::ContentId id, glm::vec3 scale,
                            content::Color color) {
    const mesh::NodeLook& look = appearance_->look(id);
    const auto sheet = [&](const mesh::Coat& coat) { return sheet_of(*appearance_, coat, color); };
    switch (look.draw_type) {
    case DrawType::flowing_liquid: scale.z /= 10; [[fallthrough]];
    case DrawType::signlike:
    case DrawType::torchlike:
    case DrawType::raillike:
    case DrawType::plantlike: return extruded_look(sheet(look.tiles[0].base), sheet(look.tiles[0].overlay), scale);
    case DrawType::plantlike_rooted: return extruded_look(sheet(look.special_tiles[0].base), {}, scale);
    default: break;
    }
    const float own_scale = look.definition->visual_scale > 0 ? look.definition->visual_scale : 1;
    return node_look(appearance_, {id, 0, held_param2(item, *look.definition)}, scale * node_size / own_scale, color);
}

Look Tailor::item_look(const content::ItemStack& stack, bool wielded) {
    const content::ItemDefinition& item = definition_of(*items_, stack);
    Problems problems;
    const glm::vec3 scale = scale_of(stack, item);
    const content::Color color = item_color(stack, item, problems);
    const auto from_images = [&](const content::ItemImage& base, const content::ItemImage& overlay) {
        Look look = extruded_look(
            {texture(base.texture.empty() ? content::ItemImage{"no_texture.png"} : base, problems), color},
            {overlay.texture.empty() ? nullptr : texture(overlay, problems)}, scale);
        look.problems = std::move(problems);
        return look;
    };

    if (const content::ItemImage image = image_of(stack, "wield_image", item.wield_image);
        wielded && !image.texture.empty())
        return from_images(image, image_of(stack, "wield_overlay", item.wield_overlay));
    const std::optional<content::ContentId> node = appearance_->nodes().find(item.name);
    if (item.kind != content::ItemDefinition::Kind::node || !node)
        return from_images(image_of(stack, "inventory_image", item.inventory_image),
                           image_of(stack, "inventory_overlay", item.inventory_overlay));
    if (appearance_->look(*node).draw_type == DrawType::airlike)
        return from_images({"no_texture_airlike.png"}, {});
    return node_item_look(item, *node, scale, color);
}

Emblem Tailor::emblem(const content::ItemStack& stack) {
    const content::ItemDefinition& item = definition_of(*items_, stack);
    Emblem made;
    const content::Color color = item_color(stack, item, made.problems);
    const content::ItemImage image = image_of(stack, "inventory_image", item.inventory_image);
    if (const content::ItemImage top = image_of(stack, "inventory_overlay", item.inventory_overlay);
        !top.texture.empty())
        made.overlay = {texture(top, made.problems)};

    const std::optional<content::ContentId> id = appearance_->nodes().find(item.name);
    if (!image.texture.empty()) {
        made.picture = {texture(image, made.problems), color};
    } else if (item.kind != content::ItemDefinition::Kind::node || !id) {
        made.picture = {texture({"no_texture.png"}, made.problems)};
    } else if (const mesh::NodeLook& look = appearance_->look(*id); look.draw_type == DrawType::airlike) {
        made.picture = {texture({"no_texture_airlike.png"}, made.problems), color};
    } else if (look.draw_type == DrawType::plantlike || look.draw_type == DrawType::plantlike_rooted) {
        made.body = node_item_look(item, *id, glm::vec3(emblem_slab_width / slab_size.x), color);
    } else {
        made.body = node_look(appearance_, {*id, 0, held_param2(item, *look.definition)}, glm::vec3(1), color);
        made.is_shaded = true;
    }
    return made;
}

} // namespace welkin::entities
