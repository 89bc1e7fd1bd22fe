#pragma once

#include "entities/looks/look.h"
#include "render/gl/object.h"

#include <map>

namespace welkin::render {

/// GL's copies of the textures of looks. Each is made when first drawn, and goes when its original does.
class EntityTextures {
public:
    /// With the frame that is due, if it is animated.
    void bind(const std::shared_ptr<const entities::Texture>& texture, double seconds);
    /// Until then, the nearest texel is taken.
    void filter_by(const mesh::Options& options);
    /// Call before each frame, as a new texture may take the address of one that has gone.
    void forget_unused();

private:
    struct Copy {
        std::weak_ptr<const entities::Texture> original;
        gl::Texture texture;
        std::optional<std::size_t> shown_frame;
    };
    std::map<const entities::Texture*, Copy> copies_;
    mesh::Options options_;
};

} // namespace welkin::render
