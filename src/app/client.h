#pragma once

#include "app/flags.h"

namespace welkin::app {

/// Joins the server that the flags name, starting it first if it is local, and plays until the player leaves.
/// Any other end throws, with the reason in plain words.
void run_client(const Flags& flags);

} // namespace welkin::app
