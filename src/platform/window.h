#pragma once

#include <glm/vec2.hpp>

#include <string>

struct SDL_Window;

namespace welkin::platform {

struct WindowOptions {
    std::string title = "Welkin";
    glm::ivec2 size{1024, 600};
    bool fullscreen = false;
    bool vsync = false;
    bool offscreen = false; ///< Needs no display.
};

/// Whether there is a desktop to open a window on.
bool has_display();

/// A window with a current OpenGL 3.3 core context, a depth buffer and a stencil buffer.
class Window {
public:
    explicit Window(const WindowOptions& options);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    glm::ivec2 pixel_size() const;
    /// In the desktop's units, as are the pointer's events.
    glm::ivec2 size() const;
    bool has_focus() const;
    bool is_minimized() const;
    /// Neither maximised nor filling the screen.
    bool has_own_size() const;
    void resize(glm::ivec2 size);
    void set_fullscreen(bool fullscreen);
    void set_vsync(bool vsync);
    void present();

    SDL_Window* handle() const { return window_; }

private:
    void close();

    SDL_Window* window_ = nullptr;
    void* context_ = nullptr;
};

} // namespace welkin::platform
