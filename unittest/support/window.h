#pragma once

#include "platform/window.h"

namespace welkin::test {

/// The offscreen window whose GL context all tests draw with.
platform::Window& shared_window();

} // namespace welkin::test
