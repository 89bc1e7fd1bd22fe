#include "game/map_feed.h"

#include "game/scenery.h"
#include "net/requests.h"

namespace welkin::game {

namespace {

constexpr double seconds_between_trims = 2;

void send_all(net::Transport& transport, std::vector<net::Outgoing> packets) {
    for (net::Outgoing& packet : packets)
        transport.send(std::move(packet));
}

} // namespace

void MapFeed::handle(const net::message::Block& block) {
    unacknowledged_.push_back(block.position);
    seconds_since_block_ = 0;
}

void MapFeed::handle(const net::message::NodeChange& change) {
    venue_.scenery.terrain().set_node(change.position, {change.content, change.param1, change.param2});
}

void MapFeed::handle(const net::message::NodeRemoval& removal) {
    venue_.scenery.terrain().set_node(removal.position, {content::air_id});
}

void MapFeed::advance(double seconds, const Viewpoint& viewpoint) {
    seconds_since_block_ += seconds;
    send_all(venue_.transport, net::request::got_blocks(std::exchange(unacknowledged_, {})));
    if ((seconds_to_trim_ -= seconds) > 0)
        return;
    seconds_to_trim_ = seconds_between_trims;
    const auto limit = static_cast<std::size_t>(venue_.options.block_limit);
    Scenery& scenery = venue_.scenery;
    send_all(venue_.transport,
             net::request::forgot_blocks(scenery.terrain().trim(limit, viewpoint.eye, scenery.range(viewpoint.view))));
}

} // namespace welkin::game
