#pragma once

#include "flyer.h"
#include "recording/recording.h"

namespace welkin::bench {

/// Follows the route in real time, over a new world of Minetest Game on a local server. The first mark is where
/// joining ends, the second where the first view is complete, and each further one ends a frame.
test::Recording record(Route route, int seconds);

} // namespace welkin::bench
