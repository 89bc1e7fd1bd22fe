#pragma once

#include "game/venue.h"
#include "net/messages.h"

#include <utility>

namespace welkin::game {

/// What is said on the server, and who is there to say it.
class Conversation {
public:
    explicit Conversation(Venue& venue) : venue_(venue) {}

    void handle(const net::message::Chat& chat);
    void say(std::string_view text);
    /// The lines that have arrived since the last call, as plain text.
    std::vector<std::string> take_lines() { return std::exchange(lines_, {}); }

private:
    Venue& venue_;
    std::vector<std::string> lines_;
};

} // namespace welkin::game
