#pragma once

#include "media/image.h"
#include "render/gl/object.h"

namespace welkin::render {

/// A place to draw other than the window, with depth and stencil, whose picture can be read back.
class Canvas {
public:
    explicit Canvas(glm::ivec2 size);

    /// Sends drawing here, and sets the viewport.
    void bind() const;
    /// Fully opaque.
    media::Image read() const;
    glm::ivec2 size() const { return size_; }

private:
    glm::ivec2 size_;
    gl::Renderbuffer color_;
    gl::Renderbuffer depth_stencil_;
    gl::Framebuffer framebuffer_;
};

/// What has been drawn into the bound framebuffer, fully opaque.
media::Image read_pixels(glm::ivec2 size);

} // namespace welkin::render
