#pragma once

#include "platform/window.h"
#include "structure/loading.h"

namespace welkin::app {

/// Shows the progress in the window, or in the log if that is null. Throws if it fails or the user cancels.
structure::Structure load_structure(const structure::Subject& subject, const game::Options& options,
                                    platform::Workers& workers, platform::Window* window);

} // namespace welkin::app
