#pragma once

#include "platform/window.h"

#include <functional>
#include <memory>
#include <string_view>

union SDL_Event;

namespace welkin::ui {

/// Dear ImGui in a window. It starts on the first draw, and costs nothing in a frame that draws nothing.
class Gui {
public:
    explicit Gui(platform::Window& window);
    ~Gui();

    /// Returns whether a widget has a use for the event, so that nothing else should act on it.
    bool take(const SDL_Event& event);
    /// Draws the widgets that `widgets` makes over the picture. It is called several times for each key and click
    /// since the last draw, so that none is lost and each has had its full effect.
    void draw(const std::function<void()>& widgets);
    /// Text beyond Latin-1 must pass through here in each frame that shows it, as glyphs are made on demand.
    void need_glyphs(std::string_view text);
    /// Something other than an event has changed what there is to draw, or where the focus belongs.
    void settle();
    /// Whether the arrows, Tab and Enter work the widgets.
    void set_keyboard_navigation(bool enabled) { navigates_ = enabled; }
    /// For all text and widgets. Over the display's own scale.
    void set_scale(float scale) { scale_ = scale; }

private:
    struct Context;
    platform::Window& window_;
    std::unique_ptr<Context> context_;
    float scale_ = 1;
    bool navigates_ = false;
};

} // namespace welkin::ui
