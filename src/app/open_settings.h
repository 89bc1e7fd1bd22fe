#pragma once

#include "app/flags.h"
#include "settings/store.h"

namespace welkin::app {

/// From --config, or else the user's own file. What is wrong in it is logged. Where a player has no such file yet, it
/// is made from the stock client's settings.
settings::Store open_settings(const Flags& flags);

} // namespace welkin::app
