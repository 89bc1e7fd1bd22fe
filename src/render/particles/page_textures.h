#pragma once

#include "particles/scene.h"
#include "render/gl/object.h"

#include <map>

namespace welkin::render {

/// Mirrors the pages of the particles' atlas.
class PageTextures {
public:
    /// Uploads what is new on it.
    void bind(const particles::Page& page);
    void forget_dead_pages();

private:
    struct Mirror {
        gl::Texture texture;
        std::size_t patches = 0;
    };
    std::map<std::weak_ptr<const particles::Page>, Mirror, std::owner_less<>> mirrors_;
};

} // namespace welkin::render
