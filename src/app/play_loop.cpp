#include "app/play_loop.h"

#include "app/frame_clock.h"
#include "app/input.h"
#include "app/interrupt.h"
#include "ui/chat.h"
#include "ui/layer_inspector.h"
#include "ui/name_tags.h"
#include "ui/progress_screen.h"

#include <SDL_events.h>
#include <spdlog/spdlog.h>

namespace welkin::app {
namespace {

/// Joining polls the network often, but draws seldom: on software GL, drawing takes the cores that it needs.
constexpr int polls_per_second = 120;
constexpr double seconds_between_progress_screens = 0.1;

/// Draws the progress screen now and then.
class ProgressTimer {
public:
    void pass(double seconds, const game::Progress& progress, ui::Gui& gui, platform::Window& window) {
        if ((seconds_ += seconds) < seconds_between_progress_screens)
            return;
        seconds_ = 0;
        gui.draw([&] { ui::draw_progress_screen(progress.activity, progress.fraction); });
        window.present();
    }

private:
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
            showing_ = true;
            input_.capture_mouse(true);
            // An input method would take the movement keys.
            SDL_StopTextInput();
            draw(*frame);
        } else {
            progress_timer_.pass(seconds, session_.progress(), gui_, window_);
        }
        return showing_;
    }

    double wait_for_next_frame() {
        return clock_.tick(window_.has_focus() ? settings_.fps_max : settings_.fps_max_unfocused);
    }

    void play(double seconds) {
        chat_.advance(seconds);
        if (const render::Frame* frame = advance(seconds))
            draw(*frame);
    }

private:
    void take(const SDL_Event& event) {
        if (inspecting_ && gui_.take(event))
            return;
        if (chat_.is_typing()) {
            if (const std::optional<std::string> line = chat_.take(event))
                session_.play()->say(*line);
            return;
        }
        const std::optional<Input::Command> command = input_.take(event);
        if (!command || !showing_)
            return;
        if (command == Input::Command::inspect_sky) {
            inspecting_ = !inspecting_;
            input_.capture_mouse(!inspecting_);
            return;
        }
        input_.release_keys();
        chat_.start_typing(command == Input::Command::type_command ? "/" : "");
    }

    const render::Frame* advance(double seconds) {
        game::Controls controls = input_.take_controls();
        controls.viewport = window_.pixel_size();
        return session_.advance(seconds, controls);
    }

    void draw(const render::Frame& frame) {
        game::Play& play = *session_.play();
        for (const std::string& line : play.take_chat()) {
            spdlog::info("{}", line);
            chat_.add_message(line);
        }
        for (const std::string& line : input_.take_notices(play))
            chat_.add_notice(line);
        chat_.show_messages(play.shows_chat() && input_.shows_chat());

        renderer_.draw(frame);
        // Layers colour the fog and light the world, so not just anyone may hide them.
        const bool may_filter = inspecting_ && play.has_privilege("debug");
        if (!may_filter)
            play.scenery().sky().filter() = {};
        if (chat_.is_visible() || inspecting_ || !play.cast().name_tags().empty())
            gui_.draw([&] {
                ui::draw_name_tags(gui_, play.cast().name_tags());
                chat_.draw(gui_);
                if (inspecting_)
                    ui::draw_layer_inspector(play.scenery().sky(), may_filter);
            });
        window_.present();
    }

    platform::Window& window_;
    game::Session& session_;
    const settings::Settings& settings_;
    render::Renderer renderer_;
    Input input_;
    ui::Gui gui_;
    ui::Chat chat_;
    FrameClock clock_;
    bool showing_ = false;
    bool inspecting_ = false;
    ProgressTimer progress_timer_;
};

} // namespace

bool wait_in_window(platform::Window& window, std::string_view activity, const std::function<bool()>& is_done) {
    ui::Gui gui(window);
    ProgressTimer timer;
    for (FrameClock clock; !is_done(); timer.pass(clock.tick(polls_per_second), {activity}, gui, window))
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
        session.play()->say(line);
    for (double seconds = loop.wait_for_next_frame(); loop.take_events(); seconds = loop.wait_for_next_frame())
        loop.play(seconds);
}

} // namespace welkin::app
