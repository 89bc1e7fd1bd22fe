#pragma once

#include "app/flags.h"
#include "settings/settings.h"

namespace welkin::app {

/// From --config, or else the user's own file. What is wrong in it is logged.
settings::Settings load_settings(const Flags& flags);

/// Joins the server that the flags name, starting it first if it is local, and plays until the player leaves.
/// Any other end throws, with the reason in plain words.
void run_client(const Flags& flags);

} // namespace welkin::app
