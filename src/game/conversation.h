#pragma once

#include "game/venue.h"
#include "net/messages.h"

#include <deque>
#include <set>

namespace welkin::game {

/// What is said on the server, and who is there to say it.
class Conversation {
public:
    static constexpr std::size_t max_waiting_lines = 1000;
    static constexpr std::size_t max_players = 10'000;

    explicit Conversation(Venue& venue) : venue_(venue) {}

    void handle(const net::message::Chat& chat);
    void handle(const net::message::PlayerList& list);
    void say(std::string_view text);

    /// The lines that have arrived since the last call, with their escapes.
    std::vector<std::string> take_lines();
    std::vector<std::string> players() const { return {players_.begin(), players_.end()}; }

private:
    Venue& venue_;
    std::deque<std::string> lines_;
    std::set<std::string> players_;
};

} // namespace welkin::game
