#pragma once

namespace welkin::game {

struct HudOptions {};

} // namespace welkin::game
