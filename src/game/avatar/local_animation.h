#pragma once

#include "entities/world.h"
#include "net/messages.h"
#include "net/requests.h"

namespace welkin::game {

/// Plays the animations of set_local_animation on the player's own model, ahead of the server's word.
class LocalAnimation {
public:
    void take(const net::message::LocalAnimations& animations) {
        animations_ = animations;
        playing_.reset();
        wanted_ = animations.idle;
        overruled_ = false;
    }
    /// Tells whether to play it. One of ours is only the server's late echo.
    bool take_from_server(const net::object::PlayAnimation& animation);
    void update(entities::World& objects, const net::request::Keys& keys, bool hurries);
    /// Its frames, unless the server has overruled it.
    std::optional<glm::vec2> playing() const { return playing_; }

private:
    net::message::LocalAnimations animations_{};
    std::optional<glm::vec2> playing_;
    bool overruled_ = false;
    glm::vec2 wanted_{};
};

} // namespace welkin::game
