#pragma once

#include "menu/widgets.h"
#include "settings/rows.h"

union SDL_Event;

namespace welkin::settings {
class Store;
}

namespace welkin::menu {

/// The key bindings.
class KeysPage {
public:
    explicit KeysPage(settings::Store& store) : store_(store) {}

    /// While it waits for a key, it takes every key and button. Returns whether it took this event.
    bool take(const SDL_Event& event);
    void draw(Widgets& widgets);

private:
    /// Gives the setting's new value, if a button changed it.
    std::optional<std::string> draw_row(Widgets& widgets, const settings::Row& row);

    settings::Store& store_;
    /// The setting that the next key is for, and the keys that it keeps.
    std::string awaited_;
    settings::KeyBinding kept_;
};

} // namespace welkin::menu
