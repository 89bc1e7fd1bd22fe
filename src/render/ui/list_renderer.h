#pragma once

#include <glm/vec2.hpp>

#include <memory>

namespace welkin::paint {
class List;
}

namespace welkin::render {

/// Draws paint::Lists over what is in the bound framebuffer. It doesn't touch GL until it has something to draw.
class ListRenderer {
public:
    ListRenderer();
    ~ListRenderer();

    /// Returns how many draw calls it took.
    std::size_t draw(const paint::List& list, glm::ivec2 viewport);

private:
    class Pass;
    std::unique_ptr<Pass> pass_;
};

} // namespace welkin::render
