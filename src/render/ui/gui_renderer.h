#pragma once

namespace welkin::render {

/// Draws Dear ImGui's frames. Needs current GL and ImGui contexts for as long as it lives.
class GuiRenderer {
public:
    GuiRenderer();
    ~GuiRenderer();
    GuiRenderer(const GuiRenderer&) = delete;
    GuiRenderer& operator=(const GuiRenderer&) = delete;

    /// Call between frames, whenever the font atlas has changed.
    void upload_fonts();
    /// Ends the ImGui frame and draws it over the bound framebuffer. Leaves GL's state as it was.
    void draw();
};

} // namespace welkin::render
