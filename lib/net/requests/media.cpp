#include "net/requests/media.h"

#include "net/requests/command.h"

namespace welkin::net::request {

Outgoing have_media(std::uint32_t token) {
    return {blocks, true, command(0x41).u8(1).u32(token).take()};
}

} // namespace welkin::net::request
