#include "platform/window.h"

#include <SDL.h>
#include <fmt/core.h>

#include <cstdlib>
#include <stdexcept>

namespace welkin::platform {

bool has_display() {
    const auto is_set = [](const char* name) {
        const char* value = std::getenv(name);
        return value && *value;
    };
    return is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
}

Window::Window(const WindowOptions& options) {
    const auto require = [this](bool succeeded, const char* action) {
        if (succeeded)
            return;
        const std::string message = fmt::format("cannot {}: {}", action, SDL_GetError());
        close();
        throw std::runtime_error(message);
    };

    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (options.offscreen)
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    require(SDL_InitSubSystem(SDL_INIT_VIDEO) == 0, "start video");

    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE, SDL_GL_STENCIL_SIZE})
        SDL_GL_SetAttribute(channel, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);

    const Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (options.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window_ = SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, options.size.x,
                               options.size.y, flags);
    require(window_ != nullptr, "open a window");
    context_ = SDL_GL_CreateContext(window_);
    require(context_ != nullptr, "get OpenGL 3.3, which Welkin needs");
    set_vsync(options.vsync);
}

Window::~Window() {
    close();
}

void Window::close() {
    if (context_)
        SDL_GL_DeleteContext(context_);
    if (window_)
        SDL_DestroyWindow(window_);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

glm::ivec2 Window::pixel_size() const {
    glm::ivec2 size;
    SDL_GL_GetDrawableSize(window_, &size.x, &size.y);
    return size;
}

bool Window::has_focus() const {
    return (SDL_GetWindowFlags(window_) & SDL_WINDOW_INPUT_FOCUS) != 0;
}

glm::ivec2 Window::size() const {
    glm::ivec2 size;
    SDL_GetWindowSize(window_, &size.x, &size.y);
    return size;
}

bool Window::is_minimized() const {
    return (SDL_GetWindowFlags(window_) & SDL_WINDOW_MINIMIZED) != 0;
}

bool Window::has_own_size() const {
    return (SDL_GetWindowFlags(window_) & (SDL_WINDOW_MAXIMIZED | SDL_WINDOW_FULLSCREEN)) == 0;
}

void Window::resize(glm::ivec2 size) {
    SDL_SetWindowSize(window_, size.x, size.y);
}

void Window::set_fullscreen(bool fullscreen) {
    SDL_SetWindowFullscreen(window_, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::set_vsync(bool vsync) {
    SDL_GL_MakeCurrent(window_, context_);
    SDL_GL_SetSwapInterval(vsync ? 1 : 0);
}

void Window::present() {
    SDL_GL_SwapWindow(window_);
}

} // namespace welkin::platform
