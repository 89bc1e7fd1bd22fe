#pragma once

#include "menu/widgets.h"
#include "settings/rows.h"

namespace welkin::settings {
class Store;
}

namespace welkin::menu {

/// Every setting but the keys, as the settings' own tables describe them.
class SettingsPage {
public:
    explicit SettingsPage(settings::Store& store) : store_(store) {}

    void draw(Widgets& widgets);

private:
    void draw_topics(Widgets& widgets);
    /// Gives the value once the player has settled on a new one.
    std::optional<std::string> draw_row(Widgets& widgets, const settings::Row& row);
    std::optional<std::string> draw_slider(Widgets& widgets, const settings::Row& row);
    std::optional<std::string> draw_text(Widgets& widgets, const settings::Row& row);

    settings::Store& store_;
    std::string topic_;
    std::string search_;
    /// The setting being dragged or typed, and how far that has got.
    std::string draft_key_;
    std::string draft_;
};

} // namespace welkin::menu
