#pragma once

#include "game/session.h"
#include "media/image.h"
#include "settings/settings.h"
#include "testserver/hands.h"

#include <functional>

namespace welkin::ui {
class Screen;
}

namespace welkin::test {

/// The default settings, but for a short view and a window of this size.
settings::Settings small_settings(glm::ivec2 size = {640, 400});

/// The real play loop, with its overlays, offscreen. Work it with test::hands.
class TestWindow {
public:
    /// Joins the server on that loopback port, and plays until the world shows.
    TestWindow(std::uint16_t port, net::Account account, const settings::Settings& settings = small_settings());
    ~TestWindow();

    /// Plays one frame, with the events since the last. False once the player has left.
    bool step();
    /// Plays until the condition holds. False if it still doesn't after a long time.
    bool until(const std::function<bool()>& condition);
    /// The last frame, overlays included.
    media::Image picture() const;

    game::Session& session();
    game::Play& play() { return *session().play(); }
    ui::Screen& screen();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace welkin::test
