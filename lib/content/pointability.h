#pragma once

#include "content/common.h"

#include <optional>

namespace welkin::content {

/// What the player's aim does where it meets something. In wire order.
enum class Pointability : std::uint8_t { through, pointable, blocking };
/// A number from a newer server than we know means pointable.
Pointability pointability_from(std::uint8_t number);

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
