#pragma once

#include <glm/ext/vector_uint3_sized.hpp>

namespace welkin::game {

struct HudOptions {
    /// As a share of the window. A wider hotbar is split into two rows.
    float hotbar_max_width = 1;
    glm::u8vec3 crosshair_color{255};
    int crosshair_alpha = 255;
    bool hurt_flash = true;
    bool minimap = true;
    bool round_minimap = true;
    bool tall_minimap = true; ///< Its surface mode looks twice as far up and down.
};

} // namespace welkin::game
