#pragma once

#include <optional>
#include <string>
#include <vector>

namespace welkin::settings {

/// A key or button, in SDL's numbering.
struct Trigger {
    enum class Kind {
        scancode, ///< A place on the keyboard.
        keycode,  ///< A symbol, wherever the layout has it.
        mouse_button
    } kind;
    int code;

    bool operator==(const Trigger&) const = default;
};

/// Any one of these does the action.
using KeyBinding = std::vector<Trigger>;

/// Reads a keymap_* value in any of Luanti's spellings: `w`, `KEY_KEY_W`, `SYSTEM_SCANCODE_26`, or several joined
/// by `|`. Gamepad inputs are left out. Empty if a name is unknown.
std::optional<KeyBinding> parse_key_binding(std::string_view text);
/// As `parse_key_binding` reads it.
std::string to_text(const KeyBinding& binding);
/// What the player's keyboard has on it.
std::string label_of(Trigger trigger);

} // namespace welkin::settings
