#pragma once

#include "content/common.h"

#include <optional>

namespace welkin::content {

/// What the player's aim does where it meets something. In wire order.
enum class Pointability : std::uint8_t { through, pointable, blocking };
Pointability read_pointability(wire::Reader& in);

/// An item's own say on which nodes, or which objects, it points at.
struct PointingRules {
    struct Rule {
        std::string name;
        Pointability pointability;
    };
    std::vector<Rule> by_name;
    std::vector<Rule> by_group;

    /// Empty if no rule applies.
    std::optional<Pointability> match(std::string_view name, const Groups& groups) const;
};
PointingRules read_pointing_rules(wire::Reader& in);

} // namespace welkin::content
