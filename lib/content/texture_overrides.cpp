#include "content/texture_overrides.h"

#include "wire/text.h"

#include <fmt/core.h>

#include <charconv>
#include <sstream>

namespace welkin::content {
namespace {

/// A bit for each of six tiles.
constexpr std::pair<std::string_view, unsigned> face_names[]{{"top", 1},    {"bottom", 2}, {"right", 4},
                                                             {"left", 8},   {"back", 16},  {"front", 32},
                                                             {"sides", 60}, {"all", 63},   {"*", 63}};

struct Targets {
    unsigned tiles = 0;
    unsigned overlays = 0;
    unsigned specials = 0;
    bool inventory = false;
    bool wield = false;
    std::optional<std::uint8_t> world_scale;
};

std::optional<std::uint8_t> number_after(std::string_view word, std::string_view prefix) {
    std::uint8_t number = 0;
    if (!word.starts_with(prefix))
        return std::nullopt;
    const auto [end, error] = std::from_chars(word.begin() + prefix.size(), word.end(), number);
    return error == std::errc() && end == word.end() ? std::optional(number) : std::nullopt;
}

void add_target(Targets& targets, std::string_view word) {
    constexpr std::string_view overlay = "overlay_";
    const bool is_overlay = word.starts_with(overlay);
    for (const auto& [name, faces] : face_names)
        if (word.substr(is_overlay ? overlay.size() : 0) == name) {
            (is_overlay ? targets.overlays : targets.tiles) |= faces;
            return;
        }
    if (const int special = number_after(word, "special").value_or(0); special >= 1 && special <= 6)
        targets.specials |= 1U << (special - 1);
    else if (const std::optional<std::uint8_t> scale = number_after(word, "align_world="))
        targets.world_scale = scale;
    else if (word == "inventory" || word == "wield")
        (word == "wield" ? targets.wield : targets.inventory) = true;
    else
        throw wire::FormatError(fmt::format("there is no target \"{}\"", word));
}

void retexture(std::array<TileDefinition, 6>& tiles, unsigned chosen, const std::string& texture,
               std::optional<std::uint8_t> world_scale) {
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        if (!(chosen >> index & 1))
            continue;
        tiles[index].texture = texture;
        if (world_scale) {
            tiles[index].world_aligned = true;
            tiles[index].scale = std::max<std::uint8_t>(*world_scale, 1);
        }
    }
}

void apply_rule(const std::string& line, NodeTable& nodes, ItemTable& items) {
    std::istringstream words(line);
    std::string name, target_list, texture;
    if (!(words >> name) || name.starts_with('#'))
        return;
    if (!(words >> target_list >> texture))
        throw wire::FormatError("expected an item, its targets and a texture");
    Targets targets;
    std::istringstream list(target_list);
    for (std::string word; std::getline(list, word, ',');)
        add_target(targets, word);

    if (const auto alias = items.aliases.find(name); alias != items.aliases.end())
        name = alias->second;
    if (const std::optional<ContentId> id = nodes.find(name)) {
        NodeDefinition node = nodes[*id];
        retexture(node.tiles, targets.tiles, texture, targets.world_scale);
        retexture(node.overlay_tiles, targets.overlays, texture, targets.world_scale);
        retexture(node.special_tiles, targets.specials, texture, targets.world_scale);
        nodes.define(*id, std::move(node));
    }
    if (const auto item = items.items.find(name); item != items.items.end()) {
        if (targets.inventory)
            item->second.inventory_image.texture = texture;
        if (targets.wield)
            item->second.wield_image.texture = texture;
    }
}

} // namespace

void apply_texture_overrides(std::string_view text, NodeTable& nodes, ItemTable& items,
                             std::vector<std::string>& problems) {
    std::istringstream lines{std::string(wire::without_byte_order_mark(text))};
    int number = 1;
    for (std::string line; std::getline(lines, line); ++number)
        try {
            apply_rule(line, nodes, items);
        } catch (const wire::FormatError& error) {
            problems.push_back(fmt::format("override.txt, line {}: {}", number, error.what()));
        }
}

} // namespace welkin::content
