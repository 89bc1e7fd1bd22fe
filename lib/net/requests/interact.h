#pragma once

#include "net/requests.h"

#include <variant>

namespace welkin::net::request {

struct PointedNode {
    glm::ivec3 under;
    glm::ivec3 above;
};
struct PointedObject {
    std::uint16_t id;
};
/// In wire order.
using Pointed = std::variant<std::monostate, PointedNode, PointedObject>;

/// In wire order.
enum class Interaction : std::uint8_t {
    punch, ///< On a node, this begins a dig.
    stop_digging,
    finish_digging,
    place, ///< Or right-click.
    use,
    secondary_use
};

Outgoing interact(Interaction interaction, int hotbar_slot, const Pointed& pointed, const PlayerState& state);

} // namespace welkin::net::request
