#include "ui/status_line.h"

namespace welkin::ui {
namespace {

constexpr double shown_seconds = 2;
constexpr double fade_seconds = 0.5;
constexpr float above_bottom = 150;

} // namespace

void StatusLine::paint(paint::List& list, Kit& kit, double seconds) {
    seconds_left_ -= seconds;
    if (std::optional<std::string> notice = kit.take_notice()) {
        notice_ = std::move(*notice);
        seconds_left_ = shown_seconds;
    }
    if (seconds_left_ <= 0)
        return;
    const glm::vec2 window = kit.viewport();
    const text::Layout& text = kit.text(notice_, {.wrap_width = window.x * 0.9F, .align = text::Align::center});
    const float bottom = std::max(window.y - above_bottom * kit.hud_scale(), window.y * 0.6F);
    text.paint(list, {(window.x - text.size().x) / 2, bottom - text.size().y}, paint::white,
               seconds_left_ / fade_seconds);
}

} // namespace welkin::ui
