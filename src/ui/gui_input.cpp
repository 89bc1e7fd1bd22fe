#include "ui/gui_input.h"

#include <SDL_clipboard.h>
#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <string>

namespace welkin::ui {
namespace {

/// A key opens a page, the page asks for the focus, gets it, and scrolls there: each in a frame of its own.
constexpr int frames_for_an_effect = 4;

/// In the order of ImGuiKey. By symbol, so that shortcuts follow the layout.
constexpr SDL_Keycode keys[]{SDLK_TAB,      SDLK_LEFT,   SDLK_RIGHT,  SDLK_UP,       SDLK_DOWN,   SDLK_PAGEUP,
                             SDLK_PAGEDOWN, SDLK_HOME,   SDLK_END,    SDLK_INSERT,   SDLK_DELETE, SDLK_BACKSPACE,
                             SDLK_SPACE,    SDLK_RETURN, SDLK_ESCAPE, SDLK_KP_ENTER, SDLK_a,      SDLK_c,
                             SDLK_v,        SDLK_x,      SDLK_y,      SDLK_z};
static_assert(std::size(keys) == ImGuiKey_COUNT);

const char* clipboard_text(void*) {
    static std::string text;
    char* copy = SDL_GetClipboardText();
    text = copy;
    SDL_free(copy);
    return text.c_str();
}

/// A key is down for one frame, and SDL repeats it, so none can stick while the events go elsewhere.
void press(ImGuiIO& io, const SDL_Keysym& key) {
    io.KeyCtrl = (key.mod & KMOD_CTRL) != 0;
    io.KeyShift = (key.mod & KMOD_SHIFT) != 0;
    const SDL_Keycode symbol = key.sym == SDLK_KP_ENTER ? SDLK_RETURN : key.sym;
    if (const auto* found = std::ranges::find(keys, symbol); found != std::end(keys))
        io.KeysDown[found - keys] = true;
    // ImGui presses buttons only with Space.
    if (symbol == SDLK_RETURN && !io.WantTextInput)
        io.KeysDown[ImGuiKey_Space] = true;
    // Nor does it show where Tab has gone.
    if (symbol == SDLK_TAB)
        ImGui::GetCurrentContext()->NavDisableHighlight = false;
}

ImVec2 in_pixels(int x, int y, float density) {
    return {static_cast<float>(x) * density, static_cast<float>(y) * density};
}

void click(ImGuiIO& io, const SDL_MouseButtonEvent& button) {
    if (button.button == SDL_BUTTON_LEFT || button.button == SDL_BUTTON_RIGHT)
        io.MouseDown[button.button == SDL_BUTTON_LEFT ? 0 : 1] = button.type == SDL_MOUSEBUTTONDOWN;
    io.KeyCtrl = (SDL_GetModState() & KMOD_CTRL) != 0;
    io.KeyShift = (SDL_GetModState() & KMOD_SHIFT) != 0;
}

} // namespace

GuiInput::GuiInput() : frames_to_settle_(frames_for_an_effect) {
    ImGuiIO& io = ImGui::GetIO();
    for (int key = 0; key < ImGuiKey_COUNT; ++key)
        io.KeyMap[key] = key;
    io.GetClipboardTextFn = clipboard_text;
    io.SetClipboardTextFn = [](void*, const char* text) { SDL_SetClipboardText(text); };
    // A blinking caret would keep an idle window drawing.
    io.ConfigInputTextCursorBlink = false;
}

void GuiInput::push(const SDL_Event& event) {
    switch (event.type) {
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        events_.push_back({.motion = {.type = SDL_MOUSEMOTION, .x = event.button.x, .y = event.button.y}});
        [[fallthrough]];
    case SDL_MOUSEMOTION:
    case SDL_MOUSEWHEEL:
    case SDL_KEYDOWN:
    case SDL_TEXTINPUT: events_.push_back(event); break;
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_LEAVE && !ImGui::IsAnyMouseDown())
            events_.push_back({.motion = {.type = SDL_MOUSEMOTION, .x = -1, .y = -1}});
        unsettle();
        break;
    default: break;
    }
}

void GuiInput::unsettle() {
    frames_to_settle_ = frames_for_an_effect;
}

void GuiInput::feed(float density) {
    ImGuiIO& io = ImGui::GetIO();
    std::ranges::fill(io.KeysDown, false);
    if (frames_to_settle_ > 0) {
        --frames_to_settle_;
        return;
    }
    if (events_.empty())
        return;
    while (events_.size() > 1 && events_[0].type == SDL_MOUSEMOTION && events_[1].type == SDL_MOUSEMOTION)
        events_.pop_front();
    const SDL_Event event = events_.front();
    events_.pop_front();

    frames_to_settle_ = event.type == SDL_MOUSEMOTION ? 1 : frames_for_an_effect;
    switch (event.type) {
    case SDL_MOUSEMOTION: io.MousePos = in_pixels(event.motion.x, event.motion.y, density); break;
    case SDL_MOUSEWHEEL: io.MouseWheel = static_cast<float>(event.wheel.y); break;
    case SDL_KEYDOWN: press(io, event.key.keysym); break;
    case SDL_TEXTINPUT:
        io.KeyCtrl = false; // With AltGr, some systems report Ctrl.
        io.AddInputCharactersUTF8(event.text.text);
        break;
    default: click(io, event.button);
    }
}

} // namespace welkin::ui
