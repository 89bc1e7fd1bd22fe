#include "portrait/wear_bar.h"

#include "media/color_string.h"

#include <glm/common.hpp>
#include <glm/vec4.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>

namespace welkin::portrait {
namespace {

using content::WearBar;

/// It is read in each frame that shows it.
constexpr std::size_t max_json_bytes = 4096;

/// Empty if it is malformed.
std::optional<WearBar> read_wear_bar(std::string_view text) {
    if (text.empty() || text.size() > max_json_bytes)
        return std::nullopt;
    nlohmann::json root = nlohmann::json::parse(text, nullptr, false);
    if (!root.is_object() || !root["color_stops"].is_object())
        return std::nullopt;
    WearBar bar{.blends = root["blend"] == "linear"};
    for (const auto& [key, value] : root["color_stops"].get_ref<const nlohmann::json::object_t&>()) {
        float share = -1;
        std::from_chars(key.data(), key.data() + key.size(), share);
        const auto color = media::parse_color_string(value.is_string() ? value.get<std::string>() : "");
        if (color && share >= 0 && share <= 1)
            bar.stops.emplace(share, *color);
    }
    return bar.stops.empty() ? std::nullopt : std::optional(bar);
}

content::Color color_at(const WearBar& bar, float share) {
    const auto above = bar.stops.upper_bound(share);
    if (above == bar.stops.begin())
        return above->second;
    const auto below = std::prev(above);
    if (above == bar.stops.end() || !bar.blends)
        return below->second;
    const float progress = (share - below->first) / (above->first - below->first);
    return glm::round(glm::mix(glm::vec4(below->second), glm::vec4(above->second), progress));
}

} // namespace

float durability(const content::ItemStack& stack) {
    return std::clamp(1 - static_cast<float>(stack.wear) / 65535, 0.0F, 1.0F);
}

content::Color wear_color(const content::ItemStack& stack, const content::ItemDefinition& item) {
    static const WearBar usual{true, {{0.165F, {255, 0, 0, 255}}, {0.59F, {255, 255, 0, 255}}, {1, {10, 255, 0, 255}}}};
    if (const std::optional<WearBar> own = read_wear_bar(stack.meta("wear_color")))
        return color_at(*own, durability(stack));
    return color_at(item.wear_bar ? *item.wear_bar : usual, durability(stack));
}

} // namespace welkin::portrait
