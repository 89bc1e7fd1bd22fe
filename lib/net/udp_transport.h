#pragma once

#include "net/transport.h"

#include <chrono>
#include <memory>

namespace welkin::net {

/// How long a server may stay silent.
struct Patience {
    std::chrono::milliseconds first_answer{10'000};
    std::chrono::milliseconds once_joined{30'000};
    /// When its host says that the port is closed. Not zero, as a router may say so in passing.
    std::chrono::milliseconds when_refused{1'500};
};

/// Connects on a thread of its own, so that acknowledgements never wait for a frame.
std::unique_ptr<Transport> connect_udp(const std::string& host, std::uint16_t port, const Patience& patience = {});

/// A port that nothing on this machine uses at the moment.
std::uint16_t free_loopback_port();

} // namespace welkin::net
