#pragma once

#include "game/controls.h"
#include "game/options.h"
#include "game/venue.h"

namespace welkin::app {

/// Changes the options that have keys of their own, and gives what to tell the player.
std::vector<std::string> apply_toggles(const game::Controls& controls, game::Options& options,
                                       const game::Venue& venue);

} // namespace welkin::app
