#include "app/play_loop.h"

#include "app/frame_clock.h"
#include "app/input.h"
#include "app/interrupt.h"

#include <SDL_events.h>
#include <spdlog/spdlog.h>

namespace welkin::app {

void play_in_window(platform::Window& window, game::Session& session, const settings::Settings& settings,
                    std::vector<std::string> opening_lines) {
    render::Renderer renderer;
    Input input(settings);
    FrameClock clock;
    bool showing = false;
    while (!interrupted()) {
        const double seconds = clock.tick(!showing             ? 120
                                          : window.has_focus() ? settings.fps_max
                                                               : settings.fps_max_unfocused);
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_QUIT)
                return;
            input.take(event);
        }
        game::Controls controls = input.take_controls();
        controls.viewport = window.pixel_size();
        const render::Frame* frame = session.advance(seconds, controls);
        if (!frame)
            continue;

        game::Play& play = *session.play();
        if (!std::exchange(showing, true))
            input.capture_mouse(true);
        for (const std::string& line : std::exchange(opening_lines, {}))
            play.say(line);
        for (const std::vector<std::string>& lines : {play.take_chat(), input.take_notices(play)})
            for (const std::string& line : lines)
                spdlog::info("{}", line);
        renderer.draw(*frame);
        window.present();
    }
}

} // namespace welkin::app
