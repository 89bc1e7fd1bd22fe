#include "settings/key_binding.h"

#include "settings/config_file.h"

#include <SDL_keyboard.h>
#include <SDL_mouse.h>

#include <algorithm>
#include <charconv>

namespace welkin::settings {
namespace {

using Kind = Trigger::Kind;

/// Where the old names, less their KEY_, differ from SDL's. SDL ignores case.
constexpr std::pair<std::string_view, std::string_view> sdl_names[]{{"LSHIFT", "Left Shift"},
                                                                    {"RSHIFT", "Right Shift"},
                                                                    {"SHIFT", "Left Shift"},
                                                                    {"LCONTROL", "Left Ctrl"},
                                                                    {"RCONTROL", "Right Ctrl"},
                                                                    {"CONTROL", "Left Ctrl"},
                                                                    {"LMENU", "Left Alt"},
                                                                    {"RMENU", "Right Alt"},
                                                                    {"LWIN", "Left GUI"},
                                                                    {"RWIN", "Right GUI"},
                                                                    {"BACK", "Backspace"},
                                                                    {"CAPITAL", "CapsLock"},
                                                                    {"PRIOR", "PageUp"},
                                                                    {"NEXT", "PageDown"},
                                                                    {"SNAPSHOT", "PrintScreen"},
                                                                    {"SCROLL", "ScrollLock"},
                                                                    {"APPS", "Application"},
                                                                    {"ADD", "Keypad +"},
                                                                    {"SUBTRACT", "Keypad -"},
                                                                    {"MULTIPLY", "Keypad *"},
                                                                    {"DIVIDE", "Keypad /"},
                                                                    {"DECIMAL", "Keypad ."},
                                                                    {"PLUS", "+"},
                                                                    {"MINUS", "-"},
                                                                    {"COMMA", ","},
                                                                    {"PERIOD", "."}};

constexpr std::pair<std::string_view, int> mouse_buttons[]{{"LBUTTON", SDL_BUTTON_LEFT},
                                                           {"MBUTTON", SDL_BUTTON_MIDDLE},
                                                           {"RBUTTON", SDL_BUTTON_RIGHT},
                                                           {"XBUTTON1", SDL_BUTTON_X1},
                                                           {"XBUTTON2", SDL_BUTTON_X2}};

bool drop_prefix(std::string_view& text, std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    if (found)
        text.remove_prefix(prefix.size());
    return found;
}

std::optional<Trigger> numbered(Kind kind, std::string_view digits) {
    int code = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), code);
    return error == std::errc() && end == digits.end() ? std::optional(Trigger{kind, code}) : std::nullopt;
}

std::optional<Trigger> parse_trigger(std::string_view name) {
    if (drop_prefix(name, "SYSTEM_SCANCODE_"))
        return numbered(Kind::scancode, name);
    if (drop_prefix(name, "MOUSE_BUTTON_"))
        return numbered(Kind::mouse_button, name);
    while (drop_prefix(name, "KEY_")) {
    }
    for (const auto& [old_name, button] : mouse_buttons)
        if (name == old_name)
            return Trigger{Kind::mouse_button, button};
    for (const auto& [old_name, sdl_name] : sdl_names)
        if (name == old_name)
            name = sdl_name;
    std::string full_name = drop_prefix(name, "NUMPAD") ? "Keypad " : "";
    const SDL_Keycode key = SDL_GetKeyFromName(full_name.append(name).c_str());
    return key == SDLK_UNKNOWN ? std::nullopt : std::optional(Trigger{Kind::keycode, key});
}

} // namespace

std::optional<KeyBinding> parse_key_binding(std::string_view text) {
    KeyBinding binding;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find('|', 1), text.size());
        const std::string_view name = trimmed(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
        if (name.starts_with("GAMEPAD_"))
            continue;
        const std::optional<Trigger> trigger = parse_trigger(name);
        if (!trigger)
            return std::nullopt;
        binding.push_back(*trigger);
    }
    return binding;
}

std::string to_text(const KeyBinding& binding) {
    std::string text;
    for (const auto& [kind, code] : binding) {
        text += text.empty() ? "" : "|";
        if (kind == Kind::keycode)
            text += SDL_GetKeyName(code);
        else
            text += (kind == Kind::scancode ? "SYSTEM_SCANCODE_" : "MOUSE_BUTTON_") + std::to_string(code);
    }
    return text;
}

std::string label_of(Trigger trigger) {
    if (trigger.kind == Kind::mouse_button) {
        switch (trigger.code) {
        case SDL_BUTTON_LEFT: return "Left button";
        case SDL_BUTTON_MIDDLE: return "Middle button";
        case SDL_BUTTON_RIGHT: return "Right button";
        default: return "Mouse button " + std::to_string(trigger.code);
        }
    }
    const std::string name = SDL_GetKeyName(
        trigger.kind == Kind::keycode ? trigger.code : SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(trigger.code)));
    return name.empty() ? "Key " + std::to_string(trigger.code) : name;
}

} // namespace welkin::settings
