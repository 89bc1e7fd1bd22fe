#pragma once

#include "game/venue.h"
#include "net/messages.h"
#include "net/protocol.h"
#include "net/requests.h"

namespace welkin::game {

class Inventories;

class Forms {
public:
    Forms(Venue& venue, Inventories&) : venue_(venue) {}

    void handle(const net::message::DeathScreen&) { venue_.transport.send(net::request::respawn(false)); }
    void handle(const net::message::ShownForm& form) {
        if (form.name == net::death_form && !form.text.empty())
            venue_.transport.send(net::request::respawn(true));
    }

private:
    Venue& venue_;
};

} // namespace welkin::game
