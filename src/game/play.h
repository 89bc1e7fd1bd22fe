#pragma once

#include "game/controls.h"
#include "game/venue.h"
#include "net/messages.h"

#include <memory>

namespace welkin::net {
class PasswordChange;
}
namespace welkin::render {
struct Frame;
}

namespace welkin::game {

class Actions;
class Avatar;
class Cast;
class Conversation;
class Forms;
class Hud;
class Inventories;
class Sounds;

/// What joining has learnt, besides the content.
struct Admission {
    std::string player_name;
    int protocol;
    float position_interval; ///< How often the server wants the player's position, in seconds.
};

/// Being in a server's world. It owns the parts, hands each the messages that it has a `handle` for, and runs them
/// in order.
class Play {
public:
    /// Tells the server that we are ready. `options` must outlive it.
    Play(Content content, const Admission& admission, net::Transport& transport, const Options& options,
         platform::Workers& workers);
    ~Play();

    /// Throws wire::FormatError.
    void take(net::Message& message);
    /// Null until the server has placed the player and told of the sky, so that no wrong picture is ever shown.
    const render::Frame* advance(double seconds, const Controls& controls);
    /// Nothing is being built, and no block has come for a while.
    bool settled() const;
    /// How many packets no part has had a use for.
    std::size_t unhandled_packets() const;

    Venue& venue() const;
    Actions& actions() const;
    Avatar& avatar() const;
    const Cast& cast() const;
    Conversation& conversation() const;
    Forms& forms() const;
    Hud& hud() const;
    Inventories& inventories() const;
    net::PasswordChange& password_change() const;
    Sounds& sounds() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace welkin::game
