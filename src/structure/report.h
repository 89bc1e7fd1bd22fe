#pragma once

#include "game/joining.h"

#include <functional>

namespace welkin::structure {

/// Slow work calls this often. It cancels the work by throwing.
using Report = std::function<void(const game::Progress&)>;

} // namespace welkin::structure
