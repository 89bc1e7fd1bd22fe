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

struct Sheet {
    std::shared_ptr<const Texture> texture; ///< Null for none.
    content::Color tint = content::white;
};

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

/// The way that a node is held, where its item doesn't say.
std::uint8_t held_param2(const content::NodeDefinition& node) {
    const bool mounted =
        node.param2 == content::Param2::wallmounted || node.param2 == content::Param2::color_wallmounted;
    constexpr std::uint8_t on_north_wall = 4;
    return mounted && (node.draw_type == DrawType::nodebox || node.draw_type == DrawType::mesh) ? on_north_wall : 0;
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
    const auto sheet = [&](const mesh::Coat& coat) {
        return coat.visible ? Sheet{texture_in(*appearance_, coat.slot), coat.color.value_or(color)} : Sheet{};
    };
    switch (look.draw_type) {
    case DrawType::flowing_liquid: scale.z /= 10; [[fallthrough]];
    case DrawType::signlike:
    case DrawType::torchlike:
    case DrawType::raillike:
    case DrawType::plantlike: return extruded_look(sheet(look.tiles[0].base), sheet(look.tiles[0].overlay), scale);
    case DrawType::plantlike_rooted: return extruded_look(sheet(look.special_tiles[0].base), {}, scale);
    default: break;
    }
    const std::uint8_t param2 = item.place_param2.value_or(0);
    const float own_scale = look.definition->visual_scale > 0 ? look.definition->visual_scale : 1;
    return node_look(appearance_, {id, 0, param2 != 0 ? param2 : held_param2(*look.definition)},
                     scale * node_size / own_scale, color);
}

Look Tailor::item_look(const content::ItemStack& stack, bool wielded) {
    static const content::ItemDefinition unknown{.inventory_image = {"unknown_item.png"}};
    const content::ItemDefinition* found = items_->find(stack.name);
    const content::ItemDefinition& item = found ? *found : unknown;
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

} // namespace welkin::entities
