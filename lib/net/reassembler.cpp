#include "net/reassembler.h"

namespace welkin::net {

std::optional<std::string> Reassembler::push(wire::Reader piece, bool reliable, Clock::time_point now) {
    const Sequence id = piece.u16();
    const std::uint16_t count = piece.u16();
    const std::uint16_t index = piece.u16();
    Partial& partial = partials_.try_emplace(id, Partial{count, reliable, now}).first->second;
    if (count != partial.count || index >= count)
        throw wire::FormatError("the pieces of a split packet disagree");

    constexpr std::size_t bookkeeping = 80; // So that empty pieces count towards the limit.
    const std::size_t cost = piece.remaining() + bookkeeping;
    if (!partial.pieces.try_emplace(index, piece.rest()).second)
        return std::nullopt;
    partial.bytes += cost;
    bytes_ += cost;
    if (bytes_ > max_bytes)
        throw wire::FormatError("unfinished split packets are past the limit of 64 MiB");
    if (partial.pieces.size() < count)
        return std::nullopt;

    std::string packet;
    for (const auto& [at, bytes] : partial.pieces)
        packet += bytes;
    bytes_ -= partial.bytes;
    partials_.erase(id);
    return packet;
}

void Reassembler::expire(Clock::time_point now) {
    std::erase_if(partials_, [&](const auto& entry) {
        const Partial& partial = entry.second;
        const bool lost = !partial.reliable && now - partial.started_at > std::chrono::seconds(5);
        if (lost)
            bytes_ -= partial.bytes;
        return lost;
    });
}

} // namespace welkin::net
