#pragma once

#include "net/sequence.h"

#include <deque>
#include <functional>
#include <string>

namespace welkin::net {

/// One channel's outgoing reliable datagrams, each kept and sent again until it is acknowledged.
class ReliableSender {
public:
    void push(std::string body) { queue_.push_back({std::move(body)}); }
    void acknowledge(Sequence sequence, Clock::time_point now);
    /// Calls `emit` for each datagram that is due, for the first time or again.
    void emit_due(Clock::time_point now, const std::function<void(Sequence, std::string_view)>& emit);

    bool idle() const { return queue_.empty(); }

private:
    struct Entry {
        std::string body;
        Clock::time_point sent_at{};
        int sends = 0;
        bool acknowledged = false;
    };

    std::deque<Entry> queue_;
    Sequence front_sequence_ = first_sequence;
    Clock::duration round_trip_ = std::chrono::milliseconds(150);
};

} // namespace welkin::net
