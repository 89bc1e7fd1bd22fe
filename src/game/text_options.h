#pragma once

namespace welkin::game {

struct TextOptions {};

} // namespace welkin::game
