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
    /// Draws the widgets that `widgets` makes over the picture.
    void draw(const std::function<void()>& widgets);
    /// Text beyond Latin-1 must pass through here in each frame that shows it, as glyphs are made on demand.
    void need_glyphs(std::string_view text);

private:
    struct Context;
    platform::Window& window_;
    std::unique_ptr<Context> context_;
};

} // namespace welkin::ui
