#pragma once

#include "entities/figure.h"

namespace welkin::render {

/// Shows what the player points at.
struct Highlight {
    glm::dvec3 position{};
    glm::mat3 axes{1};
    std::vector<content::Box> boxes; ///< Never empty.
    glm::ivec3 lit_face{};           ///< The normal of the side that a halo is brighter on.
    entities::Light light;

    /// With this, a halo around all the boxes takes the place of their outlines.
    std::shared_ptr<const entities::Texture> halo;
    glm::vec3 outline_color{};
    float outline_width = 2; ///< In pixels.
};

/// On the node that is being dug.
struct Cracks {
    glm::ivec3 block{};
    /// The node's share of its block's mesh. It is uploaded again only when it is another object.
    std::shared_ptr<const mesh::BlockMesh> mesh;
    /// Its frames are the stages, and last a second each.
    std::shared_ptr<const entities::Texture> texture;
    int stage = 0;
    float per_tile = 1; ///< More than one where a tile spans several nodes.
};

struct Marks {
    std::optional<Highlight> highlight;
    std::optional<Cracks> cracks;
};

} // namespace welkin::render
