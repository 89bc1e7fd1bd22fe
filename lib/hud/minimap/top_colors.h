#pragma once

#include "mesh/appearance.h"
#include "world/block.h"

namespace welkin::hud {

/// The colour of each kind of node as seen from far above, worked out when it is first met.
class TopColors {
public:
    explicit TopColors(const mesh::Appearance& appearance) : appearance_(appearance) {}

    glm::u8vec3 of(world::Node node);

private:
    /// Mean colours, weighted by how much of the top each part covers.
    struct Top {
        glm::vec3 fixed{};
        glm::vec3 tinted{}; ///< To be multiplied by the node's colour.
    };

    Top measure(const mesh::Tile& tile) const;

    const mesh::Appearance& appearance_;
    std::unordered_map<content::ContentId, Top> tops_;
};

} // namespace welkin::hud
