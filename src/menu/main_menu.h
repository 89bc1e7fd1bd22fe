#pragma once

#include "menu/keys_page.h"
#include "menu/servers_page.h"
#include "menu/settings_page.h"
#include "menu/worlds_page.h"

namespace welkin::menu {

/// What Welkin shows while it isn't playing.
class MainMenu {
public:
    MainMenu(ui::Gui& gui, Widgets& widgets, settings::Store& store);

    /// True where the event is the key that a binding waits for. All others are for the Gui.
    bool take(const SDL_Event& event) { return keys_.take(event); }
    /// Gives where to play, once the player has chosen.
    std::optional<Destination> draw();
    bool wants_to_quit() const { return wants_to_quit_; }
    /// It waits for something, and so should be drawn now and then without any event.
    bool is_busy() const { return worlds_.is_busy() || servers_.is_busy(); }

    /// The world has begun to show.
    void note_arrival(const Destination& destination);
    /// `failure` is empty if the player left by choice.
    void note_return(const Destination& destination, const std::string& failure);

private:
    enum class Page { worlds, servers, settings, keys, failure };

    void open(Page page);
    void draw_tabs();
    std::optional<Destination> draw_page();
    std::optional<Destination> draw_failure();

    ui::Gui& gui_;
    Widgets& widgets_;
    WorldsPage worlds_;
    ServersPage servers_;
    SettingsPage settings_;
    KeysPage keys_;
    Page page_ = Page::worlds;
    bool wants_to_quit_ = false;

    Destination last_;
    bool is_there_ = false;
    /// Whether the last visit got as far as the world.
    bool has_arrived_ = false;
    std::string failure_;
    bool wants_focus_ = false;
};

} // namespace welkin::menu
