#pragma once

#include "flyer.h"
#include "recording/recording.h"

namespace welkin::bench {

/// Plays what `record` gave as fast as it can be drawn, offscreen, with default settings and the minimap on. Prints
/// frame times and memory.
void replay(const test::Recording& recording, Route route);

} // namespace welkin::bench
