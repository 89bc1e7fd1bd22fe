#include "ui/debug_overlay.h"

#include "game/acting/actions.h"
#include "game/avatar/avatar.h"
#include "game/options.h"
#include "game/play.h"
#include "game/scenery.h"

#include <fmt/core.h>
#include <glm/trigonometric.hpp>

#include <cmath>
#include <utility>

namespace welkin::ui {
namespace {

constexpr float margin = 5;
/// Numbers that change in every frame can't be read.
constexpr double seconds_between_summaries = 0.5;
constexpr std::size_t graph_frames = 240;
constexpr float pixels_per_second = 2000;
constexpr float graph_height = 100;

} // namespace

std::string describe_whereabouts(const game::Play& play) {
    const game::Venue& venue = play.venue();
    if (!venue.has_privilege("debug") && !(venue.hud_flags & net::message::HudFlags::basic_debug))
        return {};
    constexpr std::array directions{"north +Z", "west -X", "south -Z", "east +X"};
    const game::Player& player = play.avatar().player();
    const float yaw = std::fmod(std::fmod(glm::degrees(player.yaw), 360.0F) + 360, 360.0F);
    std::string line =
        fmt::format("({:.1f}, {:.1f}, {:.1f}) | yaw {:.1f}° {} | pitch {:.1f}°", player.position.x, player.position.y,
                    player.position.z, yaw, directions[std::lround(yaw / 90) & 3], 0 - glm::degrees(player.pitch));
    if (const auto* pointed = play.actions().target().node()) {
        const world::Node node = venue.scenery.terrain().map().node(pointed->under);
        line += fmt::format(" | {}, param2 {}", venue.content.appearance->nodes()[node.content].name, node.param2);
    }
    return line;
}

void DebugOverlay::cycle() {
    constexpr std::array notices{"Debug info is hidden", "Debug info is shown", "Frame times are shown"};
    mode_ = static_cast<Mode>((static_cast<int>(mode_) + 1) % notices.size());
    kit_.notify(notices[static_cast<int>(mode_)]);
}

float DebugOverlay::paint(paint::List& list, const render::Counters& counters, double seconds) {
    if (const bool show = kit_.options().text.show_debug; show != std::exchange(was_set_to_show_, show))
        mode_ = show ? Mode::text : Mode::hidden;
    if (mode_ == Mode::hidden) {
        summary_.clear();
        frame_seconds_.clear();
        return margin;
    }
    frame_seconds_.push_back(seconds);
    if (frame_seconds_.size() > graph_frames)
        frame_seconds_.pop_front();
    ++frames_;
    seconds_ += seconds;
    longest_ = std::max(longest_, seconds);
    if (summary_.empty() || seconds_ >= seconds_between_summaries) {
        summary_ = summary(counters);
        seconds_ = longest_ = frames_ = 0;
    }

    float top = margin;
    for (const std::string& line : {summary_, describe_whereabouts(play_)}) {
        const text::Layout& text = kit_.text(line, {.wrap_width = kit_.viewport().x - 2 * margin});
        text.paint(list, {margin, top});
        top += line.empty() ? 0 : text.size().y;
    }
    if (mode_ == Mode::graph)
        paint_graph(list);
    return top;
}

std::string DebugOverlay::summary(const render::Counters& counters) const {
    return fmt::format("Welkin " WELKIN_VERSION " | {:.0f} FPS | {:.1f} ms, longest {:.1f} | range {:.0f}\n"
                       "{} blocks, {} lit, {} sorted | {} quads, {} uploaded | {} draws",
                       frames_ / std::max(seconds_, 1e-6), 1000 * seconds_ / frames_, 1000 * longest_,
                       kit_.options().view.range, counters.blocks, counters.lit_blocks, counters.sorted_blocks,
                       counters.quads, counters.uploaded_quads, counters.draw_calls);
}

void DebugOverlay::paint_graph(paint::List& list) const {
    const float scale = kit_.gui_scale();
    const glm::vec2 origin(margin, kit_.viewport().y - margin);
    const auto at = [&](float frame, float seconds) {
        return origin + scale * glm::vec2(frame, -std::min(seconds * pixels_per_second, graph_height));
    };
    list.fill({at(0, 1), at(graph_frames, 0)}, {0, 0, 0, 110});
    for (std::size_t frame = 0; frame < frame_seconds_.size(); ++frame) {
        const float seconds = frame_seconds_[frame];
        const paint::Color color(seconds > 1 / 55.0F ? 240 : 110, seconds > 1 / 28.0F ? 90 : 220, 90, 255);
        list.fill({at(frame, seconds), at(frame + 1, 0)}, color);
    }
    for (const int rate : {60, 30}) {
        list.fill(paint::Rect::at(at(0, 1.0F / rate), {graph_frames * scale, 1}), paint::faded(paint::white, 0.5F));
        const text::Layout& label = kit_.text(fmt::format("{} FPS", rate), {{.size = 12}});
        label.paint(list, at(graph_frames + 4, 1.0F / rate) - glm::vec2(0, label.size().y / 2));
    }
}

} // namespace welkin::ui
