#include "ui/text_input.h"

#include <SDL_clipboard.h>
#include <SDL_events.h>

namespace welkin::ui {
namespace {

using Key = text::Field::Key;

struct Binding {
    SDL_Keycode code;
    SDL_Keycode keypad_code; ///< With Num Lock off.
    Key key;
};
constexpr Binding bindings[] = {{SDLK_LEFT, SDLK_KP_4, Key::left},
                                {SDLK_RIGHT, SDLK_KP_6, Key::right},
                                {SDLK_UP, SDLK_KP_8, Key::up},
                                {SDLK_DOWN, SDLK_KP_2, Key::down},
                                {SDLK_PAGEUP, SDLK_KP_9, Key::page_up},
                                {SDLK_PAGEDOWN, SDLK_KP_3, Key::page_down},
                                {SDLK_HOME, SDLK_KP_7, Key::home},
                                {SDLK_END, SDLK_KP_1, Key::end},
                                {SDLK_DELETE, SDLK_KP_PERIOD, Key::erase},
                                {SDLK_BACKSPACE, SDLK_KP_BACKSPACE, Key::backspace},
                                {SDLK_RETURN, SDLK_RETURN, Key::new_line},
                                {SDLK_KP_ENTER, SDLK_KP_ENTER, Key::new_line}};

void paste(text::Field& field) {
    const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
    if (text)
        field.type(text.get());
}

bool press(text::Field& field, const SDL_Event& event) {
    const SDL_Keysym& key = event.key.keysym;
    const bool control = key.mod & KMOD_CTRL;
    const bool shift = key.mod & KMOD_SHIFT;
    if (is_shortcut(event, 'a'))
        return field.press(Key::select_all, {});
    if (is_shortcut(event, 'z') || is_shortcut(event, 'y'))
        return field.press(shift || is_shortcut(event, 'y') ? Key::redo : Key::undo, {});

    if (is_shortcut(event, 'v') || (shift && key.sym == SDLK_INSERT)) {
        paste(field);
    } else if (is_shortcut(event, 'c') || (control && key.sym == SDLK_INSERT)) {
        copy_to_clipboard(field.copy());
    } else if (is_shortcut(event, 'x') || (shift && key.sym == SDLK_DELETE)) {
        copy_to_clipboard(field.cut());
    } else {
        // Shift makes the keypad type digits, as Num Lock does.
        const bool keypad_moves = !(key.mod & KMOD_NUM) && !shift;
        const auto* binding = std::ranges::find_if(bindings, [&](const Binding& candidate) {
            return key.sym == candidate.code || (keypad_moves && key.sym == candidate.keypad_code);
        });
        return binding != std::end(bindings) && field.press(binding->key, {control, shift});
    }
    return true;
}

} // namespace

bool edit(text::Field& field, const SDL_Event& event) {
    switch (event.type) {
    case SDL_TEXTINPUT: field.type(event.text.text); return true;
    case SDL_TEXTEDITING: field.compose(event.edit.text); return true;
    case SDL_KEYDOWN: return press(field, event);
    default: return false;
    }
}

bool is_shortcut(const SDL_Event& event, char letter) {
    const SDL_Keysym& key = event.key.keysym;
    // Some systems report AltGr as Ctrl and Alt.
    if (event.type != SDL_KEYDOWN || !(key.mod & KMOD_CTRL) || key.mod & KMOD_ALT)
        return false;
    return key.sym > 0 && key.sym < 128 ? key.sym == letter : key.scancode == SDL_SCANCODE_A + (letter - 'a');
}

void copy_to_clipboard(const std::string& text) {
    if (!text.empty())
        SDL_SetClipboardText(text.c_str());
}

void place_input_method(const paint::Rect& caret) {
    // Each call to SDL is a message to another process.
    static paint::Rect last;
    if (caret == last)
        return;
    last = caret;
    const float ratio = window_pixel_ratio();
    const glm::ivec2 corner = caret.min / ratio;
    const SDL_Rect area{corner.x, corner.y, 1, static_cast<int>(caret.height() / ratio)};
    SDL_SetTextInputRect(&area);
}

float window_pixel_ratio() {
    int units = 0;
    int pixels = 0;
    if (SDL_Window* window = SDL_GL_GetCurrentWindow()) {
        SDL_GetWindowSize(window, &units, nullptr);
        SDL_GL_GetDrawableSize(window, &pixels, nullptr);
    }
    return units > 0 && pixels > 0 ? static_cast<float>(pixels) / static_cast<float>(units) : 1;
}

} // namespace welkin::ui
