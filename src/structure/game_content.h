#pragma once

#include "structure/game_source.h"
#include "structure/report.h"

namespace welkin::structure {

/// A game's definitions and media. They come from the cache, or else from a local server on a scratch world, as only a
/// server can run a game's mods. It waits for `workers`, so it must not run on one.
game::Content load_game(const GameSource& source, const game::Options& options, platform::Workers& workers,
                        const Report& report);

} // namespace welkin::structure
