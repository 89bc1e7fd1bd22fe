#pragma once

namespace welkin::game {

struct SoundOptions {};

} // namespace welkin::game
