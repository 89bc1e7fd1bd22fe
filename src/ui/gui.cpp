#include "ui/gui.h"

#include "render/ui/gui_renderer.h"
#include "ui/fonts.h"
#include "ui/gui_input.h"

#include <imgui.h>

#include <algorithm>
#include <chrono>
#include <optional>
#include <utility>

namespace welkin::ui {
namespace {

using Clock = std::chrono::steady_clock;

ImGuiStyle make_style(float scale) {
    ImGuiStyle style;
    style.WindowRounding = style.PopupRounding = 6;
    style.FrameRounding = style.GrabRounding = 4;
    style.WindowBorderSize = 0;
    style.ScrollbarSize = 11;
    style.ScaleAllSizes(scale);

    const auto paint = [&](std::initializer_list<ImGuiCol> parts, ImU32 color) {
        for (const ImGuiCol part : parts)
            style.Colors[part] = ImColor(color);
    };
    paint({ImGuiCol_Text}, IM_COL32(236, 238, 248, 255));
    paint({ImGuiCol_TextDisabled}, IM_COL32(160, 168, 198, 255));
    paint({ImGuiCol_WindowBg}, IM_COL32(15, 18, 30, 224));
    paint({ImGuiCol_PopupBg}, IM_COL32(26, 31, 58, 255));
    paint({ImGuiCol_ScrollbarBg}, IM_COL32(0, 0, 0, 0));
    paint({ImGuiCol_FrameBg}, IM_COL32(120, 136, 210, 44));
    paint({ImGuiCol_Button, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ScrollbarGrab},
          IM_COL32(130, 146, 220, 72));
    paint({ImGuiCol_ButtonHovered, ImGuiCol_Header, ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrabHovered},
          IM_COL32(130, 146, 228, 110));
    paint({ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrabActive, ImGuiCol_TextSelectedBg},
          IM_COL32(140, 158, 240, 150));
    paint({ImGuiCol_CheckMark, ImGuiCol_PlotHistogram}, IM_COL32(255, 204, 128, 255));
    paint({ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive}, IM_COL32(255, 204, 128, 150));
    paint({ImGuiCol_NavHighlight}, IM_COL32(255, 255, 255, 230));
    return style;
}

} // namespace

struct Gui::Context {
    explicit Context(float scale) {
        ImGui::GetIO().IniFilename = nullptr;
        ImGui::GetStyle() = make_style(scale);
        fonts.update(scale);
        renderer.emplace();
    }

    void begin_frame(glm::vec2 pixels, float density, float scale) {
        if (fonts.update(scale)) {
            ImGui::GetStyle() = make_style(scale);
            renderer->upload_fonts();
        }
        const Clock::time_point now = Clock::now();
        ImGuiIO& io = ImGui::GetIO();
        io.DeltaTime = std::max(std::chrono::duration<float>(now - std::exchange(last_frame, now)).count(), 1e-6F);
        io.DisplaySize = {pixels.x, pixels.y};
        input.feed(density);
        if (SDL_GetRelativeMouseMode())
            io.MousePos = {-FLT_MAX, -FLT_MAX};
        ImGui::NewFrame();
    }

    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> imgui{ImGui::CreateContext(), ImGui::DestroyContext};
    Fonts fonts;
    GuiInput input;
    std::optional<render::GuiRenderer> renderer;
    Clock::time_point last_frame = Clock::now();
};

Gui::Gui(platform::Window& window) : window_(window) {}

Gui::~Gui() = default;

bool Gui::take(const SDL_Event& event) {
    if (!context_)
        return false;
    context_->input.push(event);
    switch (event.type) {
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEWHEEL: return ImGui::GetIO().WantCaptureMouse;
    case SDL_KEYDOWN: return ImGui::GetIO().WantTextInput;
    default: return false;
    }
}

void Gui::draw(const std::function<void()>& widgets) {
    const glm::vec2 pixels = window_.pixel_size();
    const float density = pixels.x / static_cast<float>(std::max(window_.size().x, 1));
    if (!context_)
        context_ = std::make_unique<Context>(scale_ * density);
    ImGui::GetIO().ConfigFlags = navigates_ ? ImGuiConfigFlags_NavEnableKeyboard : 0;
    for (bool may_add_glyphs = true;; ImGui::EndFrame()) {
        context_->begin_frame(pixels, density, scale_ * density);
        widgets();
        if (context_->input.is_settled() && !(context_->fonts.is_stale() && std::exchange(may_add_glyphs, false)))
            break;
    }
    context_->renderer->draw();
}

void Gui::need_glyphs(std::string_view text) {
    if (context_)
        context_->fonts.need(text);
}

void Gui::settle() {
    if (!context_)
        return;
    context_->input.unsettle();
    // The end of a click may have gone elsewhere meanwhile.
    std::ranges::fill(ImGui::GetIO().MouseDown, false);
}

} // namespace welkin::ui
