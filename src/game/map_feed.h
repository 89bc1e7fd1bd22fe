#pragma once

#include "game/venue.h"
#include "net/messages.h"

namespace welkin::game {

struct Viewpoint;

/// Keeps the map in step with the server's, and tells the server which blocks we have.
class MapFeed {
public:
    explicit MapFeed(Venue& venue) : venue_(venue) {}

    void handle(const net::message::Block& block);
    void handle(const net::message::NodeChange& change);
    void handle(const net::message::NodeRemoval& removal);
    void advance(double seconds, const Viewpoint& viewpoint);

    double seconds_since_block() const { return seconds_since_block_; }

private:
    Venue& venue_;
    std::vector<glm::ivec3> unacknowledged_;
    double seconds_since_block_ = 0;
    double seconds_to_trim_ = 0;
};

} // namespace welkin::game
