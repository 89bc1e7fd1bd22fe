#pragma once

#include <glm/vec3.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace welkin::sound {

/// Names one playing of a sound. Whoever starts it chooses the number.
using Id = std::uint64_t;

/// What to play, and how: the fields of `core.sound_play`.
struct Cue {
    std::string group;
    float gain = 1;
    float pitch = 1;
    float fade = 0;          ///< If positive, the gain rises from 0 by this much a second.
    float start_seconds = 0; ///< If negative, from the end.
    bool loop = false;
    std::optional<glm::vec3> position;
    float late_seconds = 0; ///< It goes on as if it had started this long ago.
};

/// `group.ogg`, and `group.0.ogg` to `group.9.ogg`.
std::vector<std::string> files_of_group(std::string_view group);

struct Listener {
    glm::vec3 position{};
    glm::vec3 forward{0, 0, 1};
    glm::vec3 up{0, 1, 0};
    float volume = 1;
    /// Every sound falls silent, and keeps its place.
    bool paused = false;
};

} // namespace welkin::sound
