#include "app/shell.h"

#include "app/input.h"
#include "app/interrupt.h"

#include <SDL_events.h>

namespace welkin::app {
namespace {

constexpr double seconds_between_progress_screens = 0.1;
/// The longest that a signal or a finished download waits to be noticed.
constexpr int idle_milliseconds = 200;

/// It grows on a tall screen and follows the settings, but only as far as it still fits.
float menu_scale(glm::vec2 window, const game::TextOptions& options) {
    constexpr glm::vec2 smallest_menu{900, 480};
    const float wanted = std::max(window.y / 800, 1.0F) * options.gui_scaling * options.display_density_factor;
    const float scale = std::min({wanted, window.x / smallest_menu.x, window.y / smallest_menu.y});
    // In steps, as each new scale makes the fonts anew.
    return std::max(std::floor(scale * 8) / 8, 0.5F);
}

} // namespace

Shell::Shell(platform::Window& own_window, settings::Store& own_store)
    : window(own_window), store(own_store), applied_(store.settings().window) {
    follow_settings();
}

bool Shell::take_events(const std::function<void(const SDL_Event&)>& take) {
    bool had_any = false;
    for (SDL_Event event; SDL_PollEvent(&event); had_any = true) {
        is_closed_ |= event.type == SDL_QUIT;
        was_resized_ |= event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_RESIZED;
        take(event);
    }
    follow_settings();
    return had_any;
}

void Shell::take_in_menu(const SDL_Event& event) {
    // Any other key may be meant for a widget.
    if (event.type == SDL_KEYDOWN && event.key.keysym.sym >= SDLK_F1 && event.key.keysym.sym <= SDLK_F12 &&
        Input(store.settings()).actions_of(event).has(game::Action::fullscreen))
        toggle_fullscreen();
    else
        gui.take(event);
}

void Shell::toggle_fullscreen() {
    store.set("fullscreen", store.settings().window.fullscreen ? "false" : "true");
}

void Shell::wait_for_event() {
    SDL_WaitEventTimeout(nullptr, idle_milliseconds);
}

bool Shell::must_quit() const {
    return is_closed_ || interrupted();
}

void Shell::follow_settings() {
    const platform::WindowOptions& wanted = store.settings().window;
    if (wanted.fullscreen != applied_.fullscreen)
        window.set_fullscreen(wanted.fullscreen);
    if (wanted.vsync != applied_.vsync)
        window.set_vsync(wanted.vsync);
    if (wanted.size != applied_.size)
        window.resize(wanted.size);
    applied_ = wanted;

    gui.set_scale(menu_scale(window.size(), store.settings().game.text));
}

void Shell::show_progress(const game::Progress& progress, double seconds, bool can_cancel) {
    if ((seconds_since_progress_ += seconds) < seconds_between_progress_screens)
        return;
    seconds_since_progress_ = 0;
    progress_screen_.draw(window.pixel_size(), progress, can_cancel);
    window.present();
}

void Shell::remember_size() {
    if (!was_resized_ || !store.settings().remembers_window_size || !window.has_own_size())
        return;
    settings::Settings settings = store.settings();
    settings.window.size = window.size();
    store.replace(settings);
}

} // namespace welkin::app
