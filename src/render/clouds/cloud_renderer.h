#pragma once

#include "render/frame.h"
#include "render/gl/object.h"
#include "render/gl/program.h"
#include "render/interleaved.h"

namespace welkin::render {

/// Draws a frame's clouds, if it has any. It expects the state of the translucent pass, and leaves it so.
class CloudRenderer final : public Interleaved {
public:
    CloudRenderer();

    /// The frame must last until all is drawn.
    void begin(const Frame& frame);
    int shell_of(glm::vec3 from_eye) const override;
    void draw_behind(int shell) override;

private:
    enum class Part { cap, sides };
    void draw(Part part, bool fogged, int first, int end);

    gl::Buffer vertices_;
    gl::VertexArray layout_;
    std::shared_ptr<const clouds::Mesh> uploaded_;
    /// By part, and by whether there is fog.
    std::array<std::optional<gl::Program>, 4> variants_;

    const Frame* frame_ = nullptr;
    int sides_drawn_ = 0;
    bool cap_drawn_ = false;
};

} // namespace welkin::render
