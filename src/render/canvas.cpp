#include "render/canvas.h"

#include <fmt/core.h>

#include <stdexcept>

namespace welkin::render {

Canvas::Canvas(glm::ivec2 size) : size_(size) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    const auto attach = [size](GLuint renderbuffer, GLenum format, GLenum attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
        glRenderbufferStorage(GL_RENDERBUFFER, format, size.x, size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
    };
    attach(color_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(depth_stencil_, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw std::runtime_error(fmt::format("the driver cannot draw a picture of {}x{} pixels", size.x, size.y));
}

void Canvas::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glViewport(0, 0, size_.x, size_.y);
}

media::Image Canvas::read() const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
    return read_pixels(size_);
}

media::Image read_pixels(glm::ivec2 size) {
    media::Image bottom_up(size);
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, bottom_up.pixels.data());
    media::Image image(size);
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x) {
            image.at(x, y) = bottom_up.at(x, size.y - 1 - y);
            image.at(x, y).a = 255;
        }
    return image;
}

} // namespace welkin::render
