#pragma once

#include "app/input.h"
#include "app/shell.h"
#include "game/session.h"
#include "menu/pause_menu.h"
#include "ui/screen.h"

namespace welkin::app {

/// How the player ended a visit.
enum class Leaving { to_menu, for_good };

struct PlayOptions {
    /// Said as soon as the world shows.
    std::vector<std::string> opening_lines;
    bool has_main_menu = false;
    /// Stops or resumes a local game's server. Empty where the server is another's.
    std::function<void(bool)> set_paused;
    /// Gets a new password, should the player change it.
    net::Account* account = nullptr;
};

/// Plays one session in the window: the progress of joining, then the world, its overlays and the pause menu.
class PlayLoop {
public:
    PlayLoop(Shell& shell, game::Session& session, PlayOptions options);
    ~PlayLoop();

    /// Waits for the next frame, and plays it. Throws net::Disconnected.
    std::optional<Leaving> turn();
    /// Null until the world shows.
    ui::Screen* screen() { return screen_ ? &*screen_ : nullptr; }

private:
    double wait_for_frame();
    void take(const SDL_Event& event);
    void enter_world();
    const render::Frame* advance(double seconds);
    void draw(const render::Frame& frame, double seconds);
    void draw_inspector();
    void set_menu_open(bool open);
    void update_capture();
    /// Saves what keys have changed in the session's options.
    void keep_options();
    bool is_paused() const { return is_menu_open_ && options_.set_paused; }
    /// Nothing on screen can change, so there is no need of frames.
    bool is_still() const;
    /// Nobody seems to be looking, so the game goes on but is seldom drawn.
    bool is_dozing() const;

    Shell& shell_;
    game::Session& session_;
    PlayOptions options_;
    render::Renderer renderer_;
    Input input_;
    int settings_revision_;
    // These two exist once the world shows.
    std::optional<ui::Screen> screen_;
    std::optional<menu::PauseMenu> menu_;

    bool is_menu_open_ = false;
    bool is_inspecting_ = false;
    double seconds_since_event_ = 0;
    double seconds_undrawn_ = 0;
    std::optional<Leaving> leaving_;
};

} // namespace welkin::app
