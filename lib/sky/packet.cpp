#include "sky/packet.h"

#include "wire/reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace welkin::sky {
namespace {

constexpr std::uint8_t format_version = 1;
/// Several times what replacing a full stack takes.
constexpr std::size_t max_changes = 4096;
/// Enough for two lights on every object, and one on every item.
constexpr std::size_t max_other_records = 1 << 18;

enum class Record : std::uint8_t { snapshot = 1, add, replace, remove, clock };

void add_change(Packet& packet, int handle, double age, float fade, std::string_view layer) {
    if (packet.changes.size() == max_changes)
        throw wire::FormatError("too many changes in one sky packet");
    Change change{.handle = handle, .fade = std::max(fade, 0.0F), .age = std::clamp(age, 0.0, 1e15)};
    try {
        if (!layer.empty())
            change.layer = decode_layer(layer);
    } catch (const wire::FormatError& error) {
        packet.problems.push_back(fmt::format("sky layer {}: {}", handle, error.what()));
    }
    packet.changes.push_back(std::move(change));
}

ServerClock read_clock(wire::Reader& in) {
    const ServerClock clock{.days = in.f64() + in.f64(), .time_speed = in.f64(), .seconds = in.f64()};
    if (std::max({std::abs(clock.days), std::abs(clock.time_speed), std::abs(clock.seconds)}) > 1e15)
        throw wire::FormatError("the sky's clock is out of range");
    return clock;
}

void read_record(Record type, wire::Reader in, Packet& packet) {
    switch (type) {
    case Record::snapshot:
        packet.snapshot = true;
        packet.changes.clear();
        for (int left = in.u16(); left > 0; --left) {
            const int handle = in.s32();
            const double age = in.f64();
            const float fade = in.f32();
            add_change(packet, handle, age, fade, in.string32());
        }
        break;
    case Record::add:
    case Record::replace:
    case Record::remove: {
        const int handle = in.s32();
        const float fade = in.f32();
        add_change(packet, handle, 0, fade, type == Record::remove ? "" : in.string32());
        break;
    }
    case Record::clock: packet.clock = read_clock(in); break;
    default:
        if (packet.others.size() == max_other_records)
            throw wire::FormatError("too many records in one sky packet");
        packet.others.push_back({static_cast<std::uint8_t>(type), std::string(in.rest())});
    }
}

} // namespace

Packet decode_packet(std::string_view bytes) {
    wire::Reader in(bytes);
    if (const std::uint8_t version = in.u8(); version != format_version)
        throw wire::FormatError(fmt::format("unknown sky packet format {}", version));
    Packet packet;
    while (!in.at_end()) {
        const auto type = static_cast<Record>(in.u8());
        read_record(type, wire::Reader(in.string32()), packet);
    }
    return packet;
}

} // namespace welkin::sky
