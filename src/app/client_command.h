#pragma once

#include "app/flags.h"

namespace welkin::app {

/// Shows the menu, or plays where the flags say, until the player leaves. Without the menu, any other end throws, with
/// the reason in plain words.
void run_client(const Flags& flags);

} // namespace welkin::app
