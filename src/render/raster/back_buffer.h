#pragma once

#include "raster/scene.h"
#include "render/gl/object.h"

namespace welkin::render {

/// A framebuffer that starts from the rasteriser's picture. It is laid out as Mesa lays out a window, in BGRA from the
/// top down, so that filling it and showing it are plain copies. Any other way takes 20 to 40 times as long.
class BackBuffer {
public:
    static bool is_supported();

    /// Sends drawing here. Only the depths of a picture without stencil can be copied as they are.
    void begin(const raster::Picture& picture, glm::ivec2 size, bool with_stencil);
    /// If it was begun, copies its colours to the framebuffer that was bound then, and binds that again.
    void end();

private:
    gl::Texture colors_;
    gl::Texture depths_;
    gl::Framebuffer framebuffer_;
    glm::ivec2 size_{};
    bool has_stencil_ = false;
    std::optional<GLint> destination_;
};

} // namespace welkin::render
