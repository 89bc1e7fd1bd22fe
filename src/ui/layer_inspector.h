#pragma once

#include "skyscape/skyscape.h"

namespace welkin::ui {

/// A panel that lists the sky's layers from front to back, with their present values. If `may_filter`, it can hide
/// them.
void draw_layer_inspector(skyscape::Skyscape& sky, bool may_filter);

} // namespace welkin::ui
