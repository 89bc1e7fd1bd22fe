#include "net/reliable_sender.h"

#include <algorithm>

namespace welkin::net {
namespace {

using namespace std::chrono_literals;

/// Datagrams in flight. A burst of this many fits in a server's socket buffer.
constexpr std::size_t window = 64;

} // namespace

void ReliableSender::acknowledge(Sequence sequence, Clock::time_point now) {
    const int index = steps_between(front_sequence_, sequence);
    if (index < 0 || index >= std::ssize(queue_) || queue_[index].sends == 0)
        return;
    Entry& entry = queue_[index];
    // After a resend there is no telling which copy was answered.
    if (entry.sends == 1 && !entry.acknowledged)
        round_trip_ += (now - entry.sent_at - round_trip_) / 8;
    entry.acknowledged = true;
    for (; !queue_.empty() && queue_.front().acknowledged; ++front_sequence_)
        queue_.pop_front();
}

void ReliableSender::emit_due(Clock::time_point now, const std::function<void(Sequence, std::string_view)>& emit) {
    const Clock::duration first_wait = std::max<Clock::duration>(round_trip_ * 2, 100ms);
    for (std::size_t index = 0; index < std::min(queue_.size(), window); ++index) {
        Entry& entry = queue_[index];
        const Clock::duration wait = std::min<Clock::duration>(first_wait * entry.sends, 2s);
        if (entry.acknowledged || now < entry.sent_at + wait)
            continue;
        entry.sent_at = now;
        ++entry.sends;
        emit(static_cast<Sequence>(front_sequence_ + index), entry.body);
    }
}

} // namespace welkin::net
