#pragma once

#include "sound/cue.h"

#include <string_view>

namespace welkin::sound {

/// A server's `core.sound_play`.
struct Order {
    Cue cue;
    std::optional<std::int32_t> handle; ///< None for an ephemeral sound.
    std::uint16_t object = 0;           ///< What the sound follows, if anything.
};

/// Throws wire::FormatError.
Order read_order(std::string_view body);

} // namespace welkin::sound
