#include "net/requests/sounds.h"

#include "net/requests/command.h"

namespace welkin::net::request {

Outgoing sounds_ended(std::span<const std::int32_t> handles) {
    wire::Writer out = command(0x3a);
    out.u16(handles.size());
    for (const std::int32_t handle : handles)
        out.s32(handle);
    return {blocks, true, out.take()};
}

} // namespace welkin::net::request
