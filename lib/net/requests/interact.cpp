#include "net/requests/interact.h"

#include "net/requests/command.h"

namespace welkin::net::request {

Outgoing interact(Interaction interaction, int hotbar_slot, const Pointed& pointed, const PlayerState& state) {
    wire::Writer thing;
    thing.u8(0).u8(pointed.index()); // Version, kind.
    if (const auto* node = std::get_if<PointedNode>(&pointed))
        thing.vec3_s16(node->under).vec3_s16(node->above);
    else if (const auto* object = std::get_if<PointedObject>(&pointed))
        thing.u16(object->id);

    wire::Writer out = command(0x39);
    out.u8(static_cast<std::uint8_t>(interaction)).u16(hotbar_slot).string32(thing.take());
    write_player_state(out, state);
    return {play, true, out.take()};
}

} // namespace welkin::net::request
