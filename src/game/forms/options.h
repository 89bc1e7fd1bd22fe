#pragma once

namespace welkin::game {

struct FormOptions {};

} // namespace welkin::game
