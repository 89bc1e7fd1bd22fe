#include "render/raster/back_buffer.h"

namespace welkin::render {

bool BackBuffer::is_supported() {
    return epoxy_gl_version() >= 43 && epoxy_has_gl_extension("GL_MESA_framebuffer_flip_y");
}

void BackBuffer::begin(const raster::Picture& picture, glm::ivec2 size, bool with_stencil) {
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &destination_.emplace());
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    const bool changed = size_ != size || has_stencil_ != with_stencil;
    size_ = size;
    has_stencil_ = with_stencil;
    if (changed) {
        glFramebufferParameteri(GL_FRAMEBUFFER, GL_FRAMEBUFFER_FLIP_Y_MESA, GL_TRUE);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_STENCIL_ATTACHMENT, GL_TEXTURE_2D, 0, 0);
    }

    const auto upload = [&](GLuint texture, GLenum attachment, GLint stored_as, GLenum format, GLenum type,
                            const void* pixels) {
        glBindTexture(GL_TEXTURE_2D, texture);
        if (changed) {
            glTexImage2D(GL_TEXTURE_2D, 0, stored_as, size.x, size.y, 0, format, type, nullptr);
            glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
        }
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.x, size.y, format, type, pixels);
    };
    glPixelStorei(GL_UNPACK_ROW_LENGTH, picture.stride);
    upload(colors_, GL_COLOR_ATTACHMENT0, GL_RGBA, GL_BGRA, GL_UNSIGNED_BYTE, picture.colors.data());
    if (with_stencil) {
        upload(depths_, GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8,
               picture.depths.data());
        glClear(GL_STENCIL_BUFFER_BIT);
    } else {
        upload(depths_, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT,
               picture.depths.data());
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glBindTexture(GL_TEXTURE_2D, 0);
}

void BackBuffer::end() {
    if (!destination_)
        return;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, *destination_);
    glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, *std::exchange(destination_, std::nullopt));
}

} // namespace welkin::render
