#include "app/play_loop.h"

#include "app/frame_clock.h"
#include "app/input.h"
#include "app/interrupt.h"
#include "app/toggles.h"
#include "game/conversation.h"
#include "game/scenery.h"
#include "ui/gui.h"
#include "ui/layer_inspector.h"
#include "ui/progress_screen.h"
#include "ui/screen.h"

#include <SDL_events.h>

namespace welkin::app {
namespace {

/// Joining polls the network often, but draws seldom: on software GL, drawing takes the cores that it needs.
constexpr int polls_per_second = 120;
constexpr double seconds_between_progress_screens = 0.1;

/// Draws the progress screen now and then.
class ProgressTimer {
public:
    void pass(double seconds, const game::Progress& progress, platform::Window& window) {
        if ((seconds_ += seconds) < seconds_between_progress_screens)
            return;
        seconds_ = 0;
        screen_.draw(window.pixel_size(), progress);
        window.present();
    }

private:
    ui::ProgressScreen screen_{{}};
    double seconds_ = 0;
};

class PlayLoop {
public:
    PlayLoop(platform::Window& window, game::Session& session, const settings::Settings& settings)
        : window_(window), session_(session), settings_(settings), input_(settings), gui_(window) {}

    /// Returns false once the window is closed.
    bool take_events() {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_QUIT)
                return false;
            take(event);
        }
        return !interrupted();
    }

    /// Returns whether the world is showing.
    bool join() {
        const double seconds = clock_.tick(polls_per_second);
        if (const render::Frame* frame = advance(seconds)) {
            screen_.emplace(*session_.play());
            // An input method would take the movement keys.
            SDL_StopTextInput();
            draw(*frame, seconds);
        } else {
            progress_timer_.pass(seconds, session_.progress(), window_);
        }
        return screen_.has_value();
    }

    double wait_for_next_frame() {
        return clock_.tick(window_.has_focus() ? settings_.fps_max : settings_.fps_max_unfocused);
    }

    void play(double seconds) {
        if (const render::Frame* frame = advance(seconds))
            draw(*frame, seconds);
    }

private:
    void take(const SDL_Event& event) {
        if (!screen_ || (inspecting_ && gui_.take(event)))
            return;
        const bool was_modal = screen_->is_modal();
        screen_->take(event, input_.actions_of(event));
        if (!was_modal) {
            if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE)
                pointer_freed_ = true;
            else if (event.type != SDL_MOUSEBUTTONDOWN || !std::exchange(pointer_freed_, false))
                input_.take(event);
        }
        update_capture();
    }

    void update_capture() { input_.capture_mouse(!screen_->is_modal() && !inspecting_ && !pointer_freed_); }

    const render::Frame* advance(double seconds) {
        game::Controls controls = input_.take_controls();
        controls.viewport = window_.pixel_size();
        controls.focused = window_.has_focus();
        if (screen_) {
            inspecting_ ^= controls.pressed.has(game::Action::sky_inspector);
            for (const std::string& notice :
                 apply_toggles(controls.pressed, session_.options(), session_.play()->venue()))
                screen_->show_notice(notice);
        }
        return session_.advance(seconds, controls);
    }

    void draw(const render::Frame& frame, double seconds) {
        const game::Venue& venue = session_.play()->venue();
        renderer_.draw(frame);
        screen_->draw(frame, renderer_.counters(), seconds);
        update_capture();
        // Layers colour the fog and light the world, so not just anyone may hide them.
        const bool may_filter = inspecting_ && venue.has_privilege("debug");
        if (!may_filter)
            venue.scenery.sky().filter() = {};
        if (inspecting_)
            gui_.draw([&] { ui::draw_layer_inspector(venue.scenery.sky(), may_filter); });
        window_.present();
    }

    platform::Window& window_;
    game::Session& session_;
    const settings::Settings& settings_;
    render::Renderer renderer_;
    Input input_;
    ui::Gui gui_;
    std::optional<ui::Screen> screen_; ///< Once the world shows.
    FrameClock clock_;
    bool pointer_freed_ = false;
    bool inspecting_ = false;
    ProgressTimer progress_timer_;
};

} // namespace

bool wait_in_window(platform::Window& window, std::string_view activity, const std::function<bool()>& is_done) {
    ProgressTimer timer;
    for (FrameClock clock; !is_done(); timer.pass(clock.tick(polls_per_second), {activity}, window))
        if (interrupted() || SDL_QuitRequested())
            return false;
    return true;
}

void play_in_window(platform::Window& window, game::Session& session, const settings::Settings& settings,
                    const std::vector<std::string>& opening_lines) {
    PlayLoop loop(window, session, settings);
    while (!loop.join())
        if (!loop.take_events())
            return;
    for (const std::string& line : opening_lines)
        session.play()->conversation().say(line);
    for (double seconds = loop.wait_for_next_frame(); loop.take_events(); seconds = loop.wait_for_next_frame())
        loop.play(seconds);
}

} // namespace welkin::app
