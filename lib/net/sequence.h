#pragma once

#include <chrono>
#include <cstdint>

namespace welkin::net {

using Clock = std::chrono::steady_clock;

/// Numbers the reliable datagrams of one channel. It wraps, and starts just before doing so.
using Sequence = std::uint16_t;
constexpr Sequence first_sequence = 65500;

/// Negative when `to` comes before `from`.
constexpr int steps_between(Sequence from, Sequence to) {
    return static_cast<std::int16_t>(to - from);
}

} // namespace welkin::net
