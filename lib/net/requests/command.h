#pragma once

#include "net/transport.h"
#include "wire/writer.h"

namespace welkin::net::request {

/// Each keeps its own order.
enum Channel : std::uint8_t { play, setup, blocks };

/// The start of a packet.
inline wire::Writer command(std::uint16_t number) {
    wire::Writer writer;
    writer.u16(number);
    return writer;
}

} // namespace welkin::net::request
