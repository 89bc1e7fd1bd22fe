#include "game/avatar/window_report.h"

#include <utility>

namespace welkin::game {
namespace {

constexpr int first_protocol = 42;
constexpr double seconds_to_settle = 0.2;

} // namespace

void WindowReport::advance(double seconds, const formspec::Screen& screen, float hud_scale, const Venue& venue) {
    const glm::vec2 largest_form = screen.size / static_cast<float>(screen.preferred_slot(screen.size));
    const net::request::WindowInformation window{screen.size, screen.scale(), hud_scale, largest_form};
    seconds_unchanged_ = std::exchange(seen_, window) == window ? seconds_unchanged_ + seconds : 0;
    const bool is_first = told_.size == glm::ivec2(0);
    if (venue.protocol >= first_protocol && window != told_ && (is_first || seconds_unchanged_ >= seconds_to_settle))
        venue.transport.send(net::request::window_information(told_ = window));
}

} // namespace welkin::game
