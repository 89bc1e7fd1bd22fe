#pragma once

#include "net/sequence.h"

#include <optional>
#include <string>
#include <unordered_map>

namespace welkin::net {

/// Puts one channel's incoming reliable datagrams back in order, without duplicates.
class ReliableReceiver {
public:
    void push(Sequence sequence, std::string_view body) {
        if (steps_between(next_, sequence) >= 0)
            waiting_.try_emplace(sequence, body);
    }

    std::optional<std::string> pop() {
        auto entry = waiting_.extract(next_);
        if (!entry)
            return std::nullopt;
        ++next_;
        return std::move(entry.mapped());
    }

private:
    Sequence next_ = first_sequence;
    std::unordered_map<Sequence, std::string> waiting_;
};

} // namespace welkin::net
