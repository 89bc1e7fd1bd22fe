#include "testserver/test_window.h"

#include "app/play_loop.h"
#include "net/udp_transport.h"
#include "render/canvas.h"
#include "testserver/probe_server.h"

#include "support/window.h"

#include <SDL_events.h>

namespace welkin::test {

settings::Settings small_settings(glm::ivec2 size) {
    settings::Settings settings;
    settings.window.size = size;
    // An offscreen window never has the focus.
    settings.fps_max_unfocused = 30;
    settings.game.view.range = 30;
    return settings;
}

struct TestWindow::Parts {
    Parts(std::uint16_t port, net::Account account, const settings::Settings& settings)
        : store(settings), canvas(settings.window.size),
          session(net::connect_udp("127.0.0.1", port), std::move(account), settings.game, workers) {
        window.resize(settings.window.size);
        SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    }

    platform::Window& window = shared_window();
    settings::Store store;
    render::Canvas canvas;
    app::Shell shell{window, store};
    platform::Workers workers;
    game::Session session;
    app::PlayLoop loop{shell, session, {}};
};

TestWindow::TestWindow(std::uint16_t port, net::Account account, const settings::Settings& settings)
    : parts_(std::make_unique<Parts>(port, std::move(account), settings)) {
    if (!until([this] { return parts_->loop.screen() != nullptr; }))
        throw std::runtime_error("the world never showed");
}

TestWindow::~TestWindow() = default;

bool TestWindow::step() {
    parts_->canvas.bind();
    return !parts_->loop.turn();
}

bool TestWindow::until(const std::function<bool()>& condition) {
    return eventually([&] {
        step();
        return condition();
    });
}

media::Image TestWindow::picture() const {
    return parts_->canvas.read();
}

game::Session& TestWindow::session() {
    return parts_->session;
}

ui::Screen& TestWindow::screen() {
    return *parts_->loop.screen();
}

} // namespace welkin::test
