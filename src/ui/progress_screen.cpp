#include "ui/progress_screen.h"

#include "game/joining.h"
#include "text/layout.h"
#include "ui/text_input.h"

#include <SDL_timer.h>

#include <cmath>

namespace welkin::ui {
namespace {

const paint::Color zenith{12, 18, 44, 255};
const paint::Color horizon{52, 84, 140, 255};
const paint::Color track_color{0, 0, 0, 110};
const paint::Color bar_color{255, 214, 140, 255};

} // namespace

void ProgressScreen::draw(glm::ivec2 viewport, const game::Progress& progress, bool can_cancel) {
    const float scale = window_pixel_ratio() * options_.display_density_factor * options_.gui_scaling;
    fonts_.configure(options_.fonts, scale);
    const paint::Rect window{{}, viewport};
    paint::List list;
    list.gradient(window, zenith, horizon);

    const float width = std::min(window.width() * 0.8F, 360 * scale);
    const auto track = paint::Rect::at(window.center() - glm::vec2(width / 2, 0), {width, 6 * scale});
    list.fill(track, track_color);
    // With no fraction to show, a short piece swings to and fro.
    const std::optional<float>& fraction = progress.fraction;
    const float from = fraction ? 0 : 0.4F + 0.4F * std::sin(SDL_GetTicks() / 500.0F);
    const float to = fraction ? std::clamp(*fraction, 0.0F, 1.0F) : from + 0.2F;
    list.fill({{track.min.x + width * from, track.min.y}, {track.min.x + width * to, track.max.y}}, bar_color);

    const text::Layout title(fonts_.font(), text::parse_escapes(progress.activity), window.width() * 0.9F,
                             text::Align::center);
    title.paint(list, {title.centered_in(window).x, track.min.y - title.size().y - 10 * scale});
    const text::Layout detail(fonts_.font(), {progress.detail});
    detail.paint(list, {detail.centered_in(window).x, track.max.y + 10 * scale}, paint::white, 0.7F);
    const text::Layout hint(fonts_.font(), {can_cancel ? "Escape cancels" : ""});
    hint.paint(list, {hint.centered_in(window).x, window.max.y - 2 * hint.size().y}, paint::white, 0.5F);
    renderer_.draw(list, viewport);
}

} // namespace welkin::ui
