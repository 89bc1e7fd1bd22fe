#pragma once

#include "mesh/appearance.h"
#include "world/block.h"

namespace welkin::mesh {

/// The Traits::liquid that is drawn in the open part of a partial node, or 0. Luanti stores no such thing, so it is
/// inferred: water must touch the node, and must have nowhere dry to run to from there.
/// `node_at` maps a step from the node, of up to 2 each way, to what is there.
template <typename NodeAt>
std::uint8_t liquid_held(const Appearance& appearance, NodeAt&& node_at) {
    using world::side_steps;
    const auto traits_at = [&](glm::ivec3 step) { return appearance.traits(node_at(step).content); };
    const auto liquid_touching = [&](glm::ivec3 step) -> std::uint8_t {
        for (const world::Side side : {world::up, world::east, world::west, world::north, world::south}) {
            const Traits other = traits_at(step + side_steps[side]);
            const bool fills_it = side == world::up ? other.liquid != 0 : other.source;
            if (fills_it && other.emission == 0 && appearance.source_of(other.liquid))
                return other.liquid;
        }
        return 0;
    };
    const auto touches_air = [&](glm::ivec3 step) {
        for (const glm::ivec3& next : side_steps)
            if (traits_at(step + next).floods)
                return true;
        return false;
    };

    const glm::ivec3 here(0);
    const std::uint8_t liquid = traits_at(here).may_hold_water ? liquid_touching(here) : 0;
    if (liquid == 0 || appearance.look(node_at(here).content).always_holds_water)
        return liquid;
    for (const world::Side side : {world::down, world::east, world::west, world::north, world::south}) {
        const glm::ivec3 step = side_steps[side];
        const Traits other = traits_at(step);
        // A carpet behind a door is as much a part of the dry room as its air is.
        const bool in_dry_room =
            other.shaped && !other.hides_neighbors && liquid_touching(step) == 0 && touches_air(step);
        if (other.floods || in_dry_room || (other.liquid != 0 && other.liquid != liquid))
            return 0;
    }
    return liquid;
}

} // namespace welkin::mesh
