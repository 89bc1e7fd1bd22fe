#include "ui/gui.h"

#include "render/ui/gui_renderer.h"
#include "ui/fonts.h"

#include <SDL_events.h>
#include <backends/imgui_impl_sdl.h>

#include <optional>

namespace welkin::ui {
namespace {

void set_style(ImGuiStyle& style) {
    style.WindowRounding = 6;
    style.FrameRounding = style.GrabRounding = 3;
    style.WindowBorderSize = 0;
    style.Colors[ImGuiCol_WindowBg] = {0.06F, 0.07F, 0.10F, 0.88F};
    style.Colors[ImGuiCol_PlotHistogram] = style.Colors[ImGuiCol_SliderGrab];
}

/// The backend asks for the pointer's place on the desktop, which SDL doesn't refresh on X11 after a warp.
ImVec2 pointer() {
    if (SDL_GetRelativeMouseMode() || !SDL_GetMouseFocus())
        return {-FLT_MAX, -FLT_MAX};
    int x = 0;
    int y = 0;
    SDL_GetMouseState(&x, &y);
    return {static_cast<float>(x), static_cast<float>(y)};
}

} // namespace

struct Gui::Context {
    explicit Context(platform::Window& window) {
        ImGuiIO& io = ImGui::GetIO();
        io.IniFilename = nullptr;
        io.ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange;
        set_style(ImGui::GetStyle());
        fonts.update();
        renderer.emplace();
        ImGui_ImplSDL2_InitForOpenGL(window.handle(), nullptr);
    }
    ~Context() { ImGui_ImplSDL2_Shutdown(); }

    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> imgui{ImGui::CreateContext(), ImGui::DestroyContext};
    Fonts fonts;
    std::optional<render::GuiRenderer> renderer;
};

Gui::Gui(platform::Window& window) : window_(window) {}

Gui::~Gui() = default;

bool Gui::take(const SDL_Event& event) {
    if (!context_)
        return false;
    ImGui_ImplSDL2_ProcessEvent(&event);
    switch (event.type) {
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEWHEEL: return ImGui::GetIO().WantCaptureMouse;
    case SDL_KEYDOWN: return ImGui::GetIO().WantTextInput;
    default: return false;
    }
}

void Gui::draw(const std::function<void()>& widgets) {
    if (!context_)
        context_ = std::make_unique<Context>(window_);
    if (context_->fonts.update())
        context_->renderer->upload_fonts();
    ImGui_ImplSDL2_NewFrame();
    ImGui::GetIO().MousePos = pointer();
    ImGui::NewFrame();
    widgets();
    context_->renderer->draw();
}

void Gui::need_glyphs(std::string_view text) {
    if (context_)
        context_->fonts.need(text);
}

} // namespace welkin::ui
