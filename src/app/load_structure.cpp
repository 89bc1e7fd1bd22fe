#include "app/load_structure.h"

#include "app/frame_clock.h"
#include "app/interrupt.h"
#include "ui/progress_screen.h"

#include <SDL_events.h>
#include <spdlog/spdlog.h>

namespace welkin::app {
namespace {

constexpr int polls_per_second = 200;
/// Seldom, as on software GL drawing takes the cores that loading needs.
constexpr double seconds_between_screens = 0.1;
constexpr double seconds_between_log_lines = 1;

bool cancelled() {
    for (SDL_Event event; SDL_PollEvent(&event);)
        if (event.type == SDL_QUIT || (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE))
            return true;
    return interrupted();
}

} // namespace

structure::Structure load_structure(const structure::Subject& subject, const game::Options& options,
                                    platform::Workers& workers, platform::Window* window) {
    catch_interrupts(); // So that the server is stopped, and its scratch world removed.
    structure::Loading loading(subject, options, workers);
    ui::ProgressScreen screen(options.text);
    double unshown_seconds = 0;
    for (FrameClock clock; !cancelled(); unshown_seconds += clock.tick(polls_per_second)) {
        if (std::optional<structure::Structure> structure = loading.take()) {
            release_interrupts();
            return std::move(*structure);
        }
        if (unshown_seconds < (window ? seconds_between_screens : seconds_between_log_lines))
            continue;
        unshown_seconds = 0;
        const game::Progress progress = loading.progress();
        if (window) {
            screen.draw(window->pixel_size(), progress);
            window->present();
        } else if (progress.fraction) {
            spdlog::info("{}: {:.0f}%", progress.activity, 100 * *progress.fraction);
        } else {
            spdlog::info("{}", progress.activity);
        }
    }
    throw std::runtime_error("loading was cancelled");
}

} // namespace welkin::app
