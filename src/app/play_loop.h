#pragma once

#include "game/session.h"
#include "settings/settings.h"

namespace welkin::app {

/// Shows `activity` until `is_done`. Returns false if the player leaves first.
bool wait_in_window(platform::Window& window, std::string_view activity, const std::function<bool()>& is_done);

/// Plays until the window is closed. `opening_lines` are said as soon as the world shows.
void play_in_window(platform::Window& window, game::Session& session, const settings::Settings& settings,
                    const std::vector<std::string>& opening_lines);

} // namespace welkin::app
