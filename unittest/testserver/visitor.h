#pragma once

#include "game/avatar/avatar.h"
#include "game/session.h"
#include "render/canvas.h"
#include "render/renderer.h"
#include "testserver/probe_server.h"

#include "support/pixels.h"

namespace welkin::test {

/// The real client, drawing offscreen.
class Visitor {
public:
    Visitor(std::unique_ptr<net::Transport> transport, net::Account account, game::Options options = {});
    Visitor(const ProbeServer& server, net::Account account, game::Options options = {});

    /// Plays one frame. False while there is nothing to show.
    bool step();
    /// Plays until the condition holds.
    bool until(const std::function<bool()>& condition);
    /// Plays until the world shows.
    game::Play& enter();
    /// Plays until the session ends, and gives the reason.
    std::string until_disconnected();

    /// Turns the head. Degrees: 0 is north, 90 west; positive pitch is up.
    void face(float yaw, float pitch);
    /// Plays until the middle of the picture has this colour.
    testing::AssertionResult sees(glm::vec3 color, float tolerance = 1.5F);
    media::Image picture() const { return canvas_.read(); }

    game::Controls controls{.viewport = {161, 101}};
    const game::Player& player() { return session_.play()->avatar().player(); }
    game::Session& session() { return session_; }

private:
    bool has_gl_ = (require_gl(), true);
    platform::Workers workers_;
    render::Renderer renderer_;
    render::Canvas canvas_{controls.viewport};
    game::Session session_;
    std::chrono::steady_clock::time_point last_step_ = std::chrono::steady_clock::now();
};

} // namespace welkin::test
