#pragma once

#include "app/frame_clock.h"
#include "game/joining.h"
#include "menu/widgets.h"
#include "settings/store.h"
#include "ui/gui.h"
#include "ui/progress_screen.h"

namespace welkin::app {

/// The window, kept as the settings say, and what every stage of the client shows itself with.
class Shell {
public:
    Shell(platform::Window& own_window, settings::Store& own_store);

    /// Hands on each waiting event. Returns whether there was any.
    bool take_events(const std::function<void(const SDL_Event&)>& take);
    /// Passes an event to the widgets, unless it is a function key for full screen.
    void take_in_menu(const SDL_Event& event);
    /// Sleeps until there is an event, or for a short while.
    static void wait_for_event();
    /// The window was closed, or a signal came.
    bool must_quit() const;

    /// Call in every turn of a wait. It draws seldom: on software GL, drawing takes the cores that the work needs.
    void show_progress(const game::Progress& progress, double seconds, bool can_cancel = true);
    void toggle_fullscreen();
    /// Keeps the window's size for the next start, if the player has changed it.
    void remember_size();

    platform::Window& window;
    settings::Store& store;
    const render::Driver driver = render::describe_driver();
    ui::Gui gui{window};
    menu::Widgets widgets{gui};
    FrameClock clock;

private:
    void follow_settings();

    platform::WindowOptions applied_;
    ui::ProgressScreen progress_screen_{store.settings().game.text};
    bool is_closed_ = false;
    bool was_resized_ = false;
    double seconds_since_progress_ = 0;
};

} // namespace welkin::app
