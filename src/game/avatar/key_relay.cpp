#include "game/avatar/key_relay.h"

#include <algorithm>
#include <utility>

namespace welkin::game {
namespace {

/// Enough for a double tap. Past that, taps are dropped, so that the server is never far behind.
constexpr int most_changes = 3;

} // namespace

// Server steps run a little long. On a very slow server, a late release would be worse than a missed tap.
KeyRelay::KeyRelay(double server_step) : shortest_state_(std::min(server_step * 1.2, 0.15)) {}

bool KeyRelay::advance(double seconds, const Keys& actual) {
    const Keys told_before = told_;
    const Keys actual_before = std::exchange(actual_, actual);
    for (std::size_t index = 0; index < backlogs_.size(); ++index) {
        const auto key = net::request::each_key[index];
        auto& [changes, seconds_to_wait] = backlogs_[index];
        if (actual.*key != actual_before.*key)
            changes += changes < most_changes ? 1 : -1;
        seconds_to_wait -= seconds;
        if (changes > 0 && seconds_to_wait <= 0) {
            told_.*key = !(told_.*key);
            --changes;
            seconds_to_wait = shortest_state_;
        }
    }
    return told_ != told_before;
}

} // namespace welkin::game
