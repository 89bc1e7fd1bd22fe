#pragma once

#include "game/venue.h"
#include "net/messages.h"

namespace welkin::game {

/// Keeps the media download going during play, and answers `core.dynamic_add_media`.
class PushedMedia {
public:
    explicit PushedMedia(Venue& venue);

    void handle(const net::message::MediaPush& push);
    void handle(const net::message::MediaFiles& files);
    void advance(double seconds);

private:
    Venue& venue_;
    std::vector<net::message::MediaPush> unacknowledged_;
};

} // namespace welkin::game
