#pragma once

#include "net/sequence.h"
#include "wire/reader.h"

#include <map>
#include <optional>
#include <string>

namespace welkin::net {

/// Joins the pieces of one channel's split packets.
class Reassembler {
public:
    /// Held in unfinished packets. The largest packet that a server can send is about half of this.
    static constexpr std::size_t max_bytes = 64 << 20;

    /// Reads one piece, and gives the packet if that completes it. Throws wire::FormatError.
    std::optional<std::string> push(wire::Reader piece, bool reliable, Clock::time_point now);
    /// Drops unreliable packets whose missing pieces are long overdue.
    void expire(Clock::time_point now);

private:
    struct Partial {
        std::uint16_t count;
        bool reliable;
        Clock::time_point started_at;
        std::size_t bytes = 0;
        std::map<std::uint16_t, std::string> pieces;
    };

    std::map<Sequence, Partial> partials_;
    std::size_t bytes_ = 0;
};

} // namespace welkin::net
