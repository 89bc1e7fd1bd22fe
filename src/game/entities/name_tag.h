#pragma once

#include "render/camera.h"

#include <glm/ext/vector_uint4_sized.hpp>

#include <optional>
#include <string>

namespace welkin::entities {
struct Object;
}

namespace welkin::game {

/// Text to draw over the picture.
struct NameTag {
    std::string text;   ///< With its escapes.
    glm::vec2 center{}; ///< From (0, 0) at the picture's top left to (1, 1).
    float depth = 0;
    float scale = 1; ///< Of the usual size of text.
    glm::u8vec4 color{};
    glm::u8vec4 background{};
    bool server_chose_background = false;
};

/// Empty if it has none, or that is out of view.
std::optional<NameTag> name_tag_of(const entities::Object& object, const render::Camera& camera);

} // namespace welkin::game
