#pragma once

#include "menu/keys_page.h"
#include "menu/password_page.h"
#include "menu/settings_page.h"

namespace welkin::menu {

/// What Escape shows over the world.
class PauseMenu {
public:
    enum class Choice { resume, leave, quit };
    struct Offer {
        /// Null in a local game, where there is no password to change and the world really stands still.
        net::PasswordChange* password_change = nullptr;
        net::Account* account = nullptr;
        bool has_main_menu = false;
    };

    PauseMenu(ui::Gui& gui, Widgets& widgets, settings::Store& store, const Offer& offer);

    void open();
    /// True where the event is the key that a binding waits for. All others are for the Gui.
    bool take(const SDL_Event& event) { return keys_.take(event); }
    std::optional<Choice> draw();
    /// Call in every frame, open or not.
    void poll();

private:
    enum class Page { none, settings, keys, password };

    void draw_tabs();
    void draw_page();

    ui::Gui& gui_;
    Widgets& widgets_;
    bool has_main_menu_;
    SettingsPage settings_;
    KeysPage keys_;
    std::optional<PasswordPage> password_;
    Page page_ = Page::none;
    std::optional<Choice> choice_;
    bool wants_focus_ = false;
};

} // namespace welkin::menu
