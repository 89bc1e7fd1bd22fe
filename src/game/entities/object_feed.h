#pragma once

#include "game/venue.h"
#include "net/messages.h"

namespace welkin::game {

class Avatar;

/// Keeps the objects in step with the server's.
class ObjectFeed {
public:
    ObjectFeed(Venue& venue, Avatar& avatar) : venue_(venue), avatar_(avatar) {}

    void handle(const net::message::ObjectRoster& roster);
    void handle(const net::message::ObjectCommands& commands);

private:
    template <typename Decode>
    void obey(std::uint16_t id, Decode decode, std::string_view bytes);

    Venue& venue_;
    Avatar& avatar_;
};

} // namespace welkin::game
