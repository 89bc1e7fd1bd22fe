#pragma once

#include "preview/time_panel.h"
#include "preview/warning_list.h"
#include "render/renderer.h"
#include "ui/gui.h"

namespace welkin::preview {

/// A show in a window: it follows the mouse, reloads what is saved, and shows what went wrong.
class Viewer {
public:
    Viewer(platform::Window& window, Show& show, WarningList& warnings);

    void take(const SDL_Event& event);
    /// Into the bound framebuffer, `seconds` after the last frame.
    void draw(double seconds);

    /// Empty while the latest run of the file is going well.
    const std::string& error() const { return error_; }

private:
    void look(glm::vec2 dragged_pixels, bool main_button);
    void restart();
    void fail(const std::exception& error);
    const render::Frame& advance(double seconds);
    void draw_problems();

    platform::Window& window_;
    Show& show_;
    WarningList& warnings_;
    render::Renderer renderer_;
    ui::Gui gui_;
    TimePanel time_panel_;
    std::string error_;
    bool restart_due_ = true;
    bool dragging_ = false;
    bool shows_panels_ = true;
    double seconds_since_poll_ = 0;
};

} // namespace welkin::preview
