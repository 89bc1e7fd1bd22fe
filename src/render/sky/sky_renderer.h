#pragma once

#include "render/camera.h"
#include "render/sky/sky_frame.h"

#include <memory>

namespace welkin::render {

class SkyRenderer {
public:
    SkyRenderer();
    ~SkyRenderer();

    /// Starts a picture, before the world is drawn. Clearing to the backdrop is far cheaper than drawing it.
    static void clear(const SkyFrame& frame);
    static bool needs_stencil(const SkyFrame& frame);
    /// Draws the layers wherever the bound framebuffer is still at far depth, and leaves depth and stencil as they
    /// were. Expects and restores: a GL_LEQUAL depth test with writes, back-face culling, no blending, stencil test or
    /// scissor test, and no sampler object.
    /// `hidden_rows`, from the bottom up, are known to hold no sky, and are spared even the depth test.
    void draw(const SkyFrame& frame, const Camera& camera, int hidden_rows = 0);

private:
    class Passes;
    std::unique_ptr<Passes> passes_;
};

} // namespace welkin::render
