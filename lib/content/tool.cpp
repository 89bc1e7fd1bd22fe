#include "content/tool.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace welkin::content {
namespace {

using nlohmann::json;

constexpr int first_protocol_with_range_metadata = 44;
/// Before it, the `hand` list only dug what the bare hand could not.
constexpr int first_protocol_where_hand_list_replaces = 48;
constexpr float default_range = 4;
constexpr double most_health = 65535;

const json& member(const json& object, const char* name) {
    static const json none;
    const auto found = object.find(name);
    return found == object.end() ? none : *found;
}

/// Clamped, so that it fits an int.
template <typename Number>
Number number_or(Number fallback, const json& value) {
    return value.is_number() ? static_cast<Number>(std::clamp(value.get<double>(), -1e9, 1e9)) : fallback;
}

ToolCapabilities::Digging read_digging(const std::string& group, const json& fields) {
    ToolCapabilities::Digging digging{group};
    digging.uses = number_or(digging.uses, member(fields, "uses"));
    digging.max_level = number_or(digging.max_level, member(fields, "maxlevel"));
    if (const json& times = member(fields, "times"); times.is_array())
        for (std::size_t rating = 0; rating < times.size(); ++rating)
            if (times[rating].is_number())
                digging.seconds_by_rating[static_cast<int>(rating)] = number_or(0.0F, times[rating]);
    return digging;
}

std::optional<ToolCapabilities> capabilities_of(const ItemTable& items, const ItemStack& stack) {
    std::optional<ToolCapabilities> own = read_tool_override(stack.meta("tool_capabilities"));
    return own ? own : items[stack.name].tool;
}

/// Negative if it has none of its own.
float range_of(const ItemTable& items, const ItemStack& stack, int protocol) {
    const std::string_view text = stack.meta("range");
    if (text.empty() || protocol < first_protocol_with_range_metadata)
        return items[stack.name].range;
    float range = 0;
    std::from_chars(text.data(), text.data() + text.size(), range);
    return std::isnan(range) ? 0 : range;
}

std::optional<Tool::Dig> quickest_dig(const ToolCapabilities& tool, const Groups& groups) {
    constexpr std::string_view immediate = "dig_immediate";
    if (const int rating = groups[immediate];
        (rating == 2 || rating == 3) &&
        std::ranges::find(tool.digging, immediate, &ToolCapabilities::Digging::group) == tool.digging.end())
        return Tool::Dig{rating == 2 ? 0.5F : 0, immediate};

    std::optional<Tool::Dig> quickest;
    for (const ToolCapabilities::Digging& digging : tool.digging) {
        const int spare_levels = digging.max_level - groups["level"];
        const auto time = digging.seconds_by_rating.find(groups[digging.group]);
        if (spare_levels < 0 || time == digging.seconds_by_rating.end())
            continue;
        const float seconds = std::max(time->second, 0.0F) / static_cast<float>(std::max(spare_levels, 1));
        if (!quickest || seconds < quickest->seconds)
            quickest = {seconds, digging.group};
    }
    return quickest;
}

} // namespace

std::optional<ToolCapabilities> read_tool_override(std::string_view text) {
    const json fields = text.empty() ? json() : json::parse(text, nullptr, false);
    if (!fields.is_object())
        return std::nullopt;
    ToolCapabilities tool;
    tool.full_punch_interval = number_or(tool.full_punch_interval, member(fields, "full_punch_interval"));
    tool.max_drop_level = number_or(tool.max_drop_level, member(fields, "max_drop_level"));
    if (const json& groups = member(fields, "groupcaps"); groups.is_object())
        for (const auto& group : groups.items())
            tool.digging.push_back(read_digging(group.key(), group.value()));
    if (const json& groups = member(fields, "damage_groups"); groups.is_object())
        for (const auto& group : groups.items())
            tool.damage[group.key()] = number_or(0, group.value());
    return tool;
}

Tool::Tool(const ItemTable& items, const ItemStack& held, const ItemStack& hand, int protocol) {
    const ItemStack& stack = held.name.empty() ? hand : held;
    definition_ = &items[stack.name];
    const ToolCapabilities bare = items[""].tool.value_or(ToolCapabilities{});
    hand_ = capabilities_of(items, hand).value_or(bare);
    own_ = protocol >= first_protocol_where_hand_list_replaces ? capabilities_of(items, stack).value_or(hand_)
                                                               : capabilities_of(items, held).value_or(bare);

    range_ = range_of(items, stack, protocol);
    if (range_ < 0)
        range_ = range_of(items, hand, protocol);
    range_ = range_ < 0 ? default_range : std::min(range_, max_range);
}

std::optional<Tool::Dig> Tool::dig(const Groups& groups) const {
    const std::optional<Dig> own = quickest_dig(own_, groups);
    return own ? own : quickest_dig(hand_, groups);
}

int Tool::damage(const Groups& armor, float seconds_since_last_punch) const {
    if (armor["immortal"] != 0 || (armor["punch_operable"] != 0 && definition_->name.empty()))
        return 0;
    const float interval = own_.full_punch_interval;
    const double strength = seconds_since_last_punch < interval ? seconds_since_last_punch / interval : 1;
    double total = 0;
    for (const auto& [group, points] : own_.damage)
        total = std::trunc(total + strength * points * armor[group] / 100);
    return static_cast<int>(std::clamp(total, -most_health, most_health));
}

} // namespace welkin::content
