#pragma once

#include "media/image.h"

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <memory>

namespace welkin::particles {

/// In wire order.
enum class Blend : std::uint8_t { alpha, add, subtract, screen, clip };

/// Images side by side in one texture. Patches are only ever added.
struct Page : std::enable_shared_from_this<Page> {
    struct Patch {
        glm::ivec2 corner;
        media::Image image;
    };
    glm::ivec2 size{};
    std::vector<Patch> patches;
};

/// One particle as it is seen.
struct Sprite {
    glm::vec3 from_eye;
    // From its centre to the middle of two edges.
    glm::vec3 right;
    glm::vec3 up;
    glm::vec4 area; ///< Left, top, right and bottom, as shares of the page.
    media::Pixel color;
    Blend blend;
    const Page* page;
};

/// The particles in view.
struct Scene {
    /// Each pixel is solid or clear, so any order will do. They are grouped by page.
    std::vector<Sprite> cutout;
    /// For the translucent pass, which sorts them.
    std::vector<Sprite> blended;
};

} // namespace welkin::particles
