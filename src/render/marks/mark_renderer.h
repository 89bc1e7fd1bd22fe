#pragma once

namespace welkin::render {

struct Frame;

class MarkRenderer {
public:
    /// After all that is solid and the sky, with blending on and depth writes off.
    void draw(const Frame&) {}
};

} // namespace welkin::render
