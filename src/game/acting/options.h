#pragma once

namespace welkin::game {

struct ActingOptions {};

} // namespace welkin::game
