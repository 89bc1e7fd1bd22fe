#include "net/link.h"

#include "wire/writer.h"

#include <algorithm>

namespace welkin::net {
namespace {

constexpr std::uint32_t magic = 0x4f457403;
enum Kind : std::uint8_t { control, whole, split, sequenced };
enum Control : std::uint8_t { acknowledgement, assign_id, ping, disconnect };

constexpr std::size_t header_size = 7;
/// Luanti's 512-byte datagram, less all three headers.
constexpr std::size_t piece_size = 512 - header_size - 3 - 7;
constexpr auto ping_interval = std::chrono::seconds(2);

} // namespace

Link::Link(std::optional<std::uint16_t> own_id) : own_id_(own_id) {
    // A server assigns an id to whoever sends it anything, such as the empty command 0.
    if (!established())
        channels_[0].sender.push(wire::Writer().u8(whole).u16(0).take());
}

void Link::send(const Outgoing& packet) {
    Channel& channel = channels_.at(packet.channel);
    const auto send_body = [&](std::string body) {
        if (packet.reliable)
            channel.sender.push(std::move(body));
        else if (established())
            datagrams_.push_back(datagram(packet.channel, body));
    };

    const std::string_view bytes = packet.bytes;
    if (bytes.size() <= piece_size)
        return send_body(wire::Writer().u8(whole).bytes(bytes).take());
    const std::size_t count = (bytes.size() + piece_size - 1) / piece_size;
    assert(count <= 0xffff);
    const Sequence id = channel.next_split++;
    for (std::size_t index = 0; index < count; ++index) {
        const std::string_view piece = bytes.substr(index * piece_size, piece_size);
        send_body(wire::Writer().u8(split).u16(id).u16(count).u16(index).bytes(piece).take());
    }
}

void Link::receive(std::string_view bytes, Clock::time_point now) {
    wire::Reader reader(bytes);
    if (bytes.size() <= header_size || reader.u32() != magic)
        return;
    reader.skip(2);
    const std::uint8_t number = reader.u8();
    if (number >= channels_.size())
        return;
    Channel& channel = channels_[number];

    if (bytes[header_size] != sequenced)
        return receive_body(channel, reader, false, now);
    reader.skip(1);
    const Sequence sequence = reader.u16();
    channel.receiver.push(sequence, reader.rest());
    while (const std::optional<std::string> body = channel.receiver.pop())
        receive_body(channel, wire::Reader(*body), true, now);
    // Last, so that the answer to our new id already carries it.
    datagrams_.push_back(datagram(number, wire::Writer().u8(control).u8(acknowledgement).u16(sequence).take()));
}

void Link::receive_body(Channel& channel, wire::Reader body, bool reliable, Clock::time_point now) {
    switch (body.u8()) {
    case control: receive_control(channel, body, now); break;
    case whole: packets_.emplace_back(body.rest()); break;
    case split:
        if (std::optional<std::string> packet = channel.reassembler.push(body, reliable, now))
            packets_.push_back(std::move(*packet));
        break;
    default: throw wire::FormatError("a datagram is of an unknown kind");
    }
}

void Link::receive_control(Channel& channel, wire::Reader body, Clock::time_point now) {
    const std::uint8_t kind = body.u8();
    if (kind == acknowledgement)
        channel.sender.acknowledge(body.u16(), now);
    else if (kind == assign_id && !established())
        own_id_ = body.u16();
    else if (kind == disconnect)
        closed_by_peer_ = true;
}

std::vector<std::string> Link::take_datagrams(Clock::time_point now) {
    if (established() && now - pinged_at_ >= ping_interval && channels_[0].sender.idle()) {
        pinged_at_ = now;
        channels_[0].sender.push(wire::Writer().u8(control).u8(ping).take());
    }
    const std::size_t usable_channels = established() ? channels_.size() : 1;
    for (std::size_t number = 0; number < usable_channels; ++number) {
        channels_[number].reassembler.expire(now);
        channels_[number].sender.emit_due(now, [&](Sequence sequence, std::string_view body) {
            datagrams_.push_back(datagram(number, wire::Writer().u8(sequenced).u16(sequence).bytes(body).take()));
        });
    }
    return std::exchange(datagrams_, {});
}

std::string Link::farewell() const {
    return datagram(0, wire::Writer().u8(control).u8(disconnect).take());
}

bool Link::all_acknowledged() const {
    return std::all_of(channels_.begin(), channels_.end(),
                       [](const Channel& channel) { return channel.sender.idle(); });
}

std::string Link::datagram(std::uint8_t channel, std::string_view body) const {
    return wire::Writer().u32(magic).u16(own_id_.value_or(0)).u8(channel).bytes(body).take();
}

} // namespace welkin::net
