#pragma once

#include "game/session.h"
#include "settings/settings.h"

namespace welkin::app {

/// Says each line in turn, and saves a picture once the view has come to rest. With no lines, saves one picture.
/// Prints each picture's path.
void take_pictures(game::Session& session, const settings::Settings& settings, std::span<const std::string> lines,
                   const std::filesystem::path& folder);

} // namespace welkin::app
