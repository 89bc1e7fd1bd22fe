#pragma once

#include "app/flags.h"
#include "settings/settings.h"

namespace welkin::app {

/// `welkin preview`: saves pictures and prints their paths, or else shows a window until it is closed.
void run_preview(const PreviewFlags& flags, const settings::Settings& settings);

} // namespace welkin::app
