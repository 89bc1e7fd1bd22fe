#pragma once

#include "render/counters.h"
#include "render/frame.h"
#include "render/terrain/culling.h"

namespace welkin::render {

/// What the current GL context's driver can do.
struct Driver {
    std::string name;
    bool is_software;
    int max_texture_layers;
};
Driver describe_driver();

/// Draws Frames. Needs a current GL context for as long as it lives.
class Renderer {
public:
    /// By default, culls as suits the driver.
    explicit Renderer(std::optional<Culling> culling = std::nullopt);
    ~Renderer();

    /// Into the bound framebuffer, which must have depth and stencil.
    void draw(const Frame& frame);
    /// In place of `draw`, for a frame that nobody will see: its meshes come only once.
    void take_meshes(const Frame& frame);
    Counters counters() const;

private:
    struct Passes;
    std::unique_ptr<Passes> passes_;
};

} // namespace welkin::render
