#include "sound/packet.h"

#include "wire/reader.h"

namespace welkin::sound {

Order read_order(std::string_view body) {
    enum Place : std::uint8_t { nowhere, position, object };
    constexpr float units_per_node = 10;
    wire::Reader in(body);
    Order order{.handle = in.s32()};
    Cue& cue = order.cue;
    cue.group = in.string16();
    cue.gain = in.f32();
    const std::uint8_t place = in.u8();
    if (place > object)
        throw wire::FormatError("its place is of an unknown kind");
    if (const glm::vec3 point = in.vec3() / units_per_node; place != nowhere)
        cue.position = point;
    if (const std::uint16_t id = in.u16(); place == object)
        order.object = id;
    cue.loop = in.boolean();
    cue.fade = in.f32();
    cue.pitch = in.f32();
    if (const bool ephemeral = in.boolean(); ephemeral)
        order.handle.reset();
    if (!in.at_end())
        cue.start_seconds = in.f32();
    return order;
}

} // namespace welkin::sound
