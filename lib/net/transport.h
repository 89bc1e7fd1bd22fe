#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

namespace welkin::net {

/// The connection is over, or never began. The message is for the player.
class Disconnected : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A packet for the server: a 16-bit command and its body. Order holds only within a channel.
struct Outgoing {
    std::uint8_t channel = 0;
    bool reliable = true;
    std::string bytes;
};

/// Carries whole packets to and from one server. Destroying it disconnects.
class Transport {
public:
    virtual ~Transport() = default;

    virtual void send(Outgoing packet) = 0;
    /// What has arrived since the last call; never waits. After the last packet, throws Disconnected.
    virtual std::vector<std::string> receive() = 0;
};

} // namespace welkin::net
