#include "testserver/visitor.h"

#include "net/udp_transport.h"

#include <glm/trigonometric.hpp>

namespace welkin::test {

Visitor::Visitor(std::unique_ptr<net::Transport> transport, net::Account account, game::Options options)
    : session_(std::move(transport), std::move(account), std::move(options), workers_) {
    session_.options().view.range = 40;
}

Visitor::Visitor(const ProbeServer& server, net::Account account, game::Options options)
    : Visitor(net::connect_udp("127.0.0.1", server.port()), std::move(account), std::move(options)) {}

bool Visitor::step() {
    const auto now = std::chrono::steady_clock::now();
    const std::chrono::duration<double> passed = now - std::exchange(last_step_, now);
    const render::Frame* frame = session_.advance(passed.count(), controls);
    controls.end_frame();
    if (frame) {
        canvas_.bind();
        renderer_.draw(*frame);
    }
    return frame != nullptr;
}

bool Visitor::until(const std::function<bool()>& condition) {
    return eventually([&] { return step() && condition(); });
}

game::Play& Visitor::enter() {
    // A server places a new player twice, and the second time would undo a turn of the head.
    if (!until([this] { return player().on_ground(); }))
        throw std::runtime_error("the world never showed");
    return *session_.play();
}

std::string Visitor::until_disconnected() {
    try {
        until([] { return false; });
        return "still connected";
    } catch (const net::Disconnected& reason) {
        return reason.what();
    }
}

void Visitor::face(float yaw, float pitch) {
    controls.turn = {glm::radians(yaw) - player().yaw, -glm::radians(pitch) - player().pitch};
}

testing::AssertionResult Visitor::sees(glm::vec3 color, float tolerance) {
    until([&] { return static_cast<bool>(is_color(center_of(picture()), color, tolerance)); });
    return is_color(center_of(picture()), color, tolerance);
}

} // namespace welkin::test
