#pragma once

#include "app/flags.h"

namespace welkin::app {

/// `welkin preview`: saves pictures and prints their paths, or else shows a window until it is closed.
void run_preview(const PreviewFlags& flags);

} // namespace welkin::app
