#pragma once

#include "net/reassembler.h"
#include "net/reliable_receiver.h"
#include "net/reliable_sender.h"
#include "net/transport.h"

#include <array>
#include <utility>

namespace welkin::net {

/// Luanti's reliable layer over UDP, with no socket or clock of its own: datagrams and the time go
/// in, packets and datagrams come out.
///
///     datagram = u32 magic, u16 sender, u8 channel, body
///     body     = 0 control | 1 packet | 2 u16 id, u16 count, u16 index, piece | 3 u16 sequence, body
class Link {
public:
    /// With no id, the link first asks the other side for one, as a client does.
    explicit Link(std::optional<std::uint16_t> own_id = std::nullopt);

    void send(const Outgoing& packet);
    /// Takes one datagram. Ignores what isn't Luanti's protocol. Throws wire::FormatError if a reliable stream is
    /// broken.
    void receive(std::string_view bytes, Clock::time_point now);

    std::vector<std::string> take_packets() { return std::exchange(packets_, {}); }
    /// Everything that is due to go out: new data, acknowledgements, resends and keep-alives.
    std::vector<std::string> take_datagrams(Clock::time_point now);
    /// The datagram that tells the other side that we are gone.
    std::string farewell() const;

    bool established() const { return own_id_.has_value(); }
    bool closed_by_peer() const { return closed_by_peer_; }
    bool all_acknowledged() const;

private:
    struct Channel {
        ReliableSender sender;
        ReliableReceiver receiver;
        Reassembler reassembler;
        Sequence next_split = first_sequence;
    };

    void receive_body(Channel& channel, wire::Reader body, bool reliable, Clock::time_point now);
    void receive_control(Channel& channel, wire::Reader body, Clock::time_point now);
    std::string datagram(std::uint8_t channel, std::string_view body) const;

    std::array<Channel, 3> channels_;
    std::optional<std::uint16_t> own_id_;
    bool closed_by_peer_ = false;
    Clock::time_point pinged_at_{};
    std::vector<std::string> packets_;
    std::vector<std::string> datagrams_;
};

} // namespace welkin::net
