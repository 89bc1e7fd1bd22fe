#pragma once

#include <glm/vec2.hpp>

#include <cstdint>

namespace welkin::formspec {

/// Something that the mouse did.
struct Pointer {
    enum class Kind : std::uint8_t { move, press, release, wheel };
    enum class Button : std::uint8_t { none, left, middle, right };

    Kind kind = Kind::move;
    glm::vec2 position{};
    Button button = Button::none; ///< Of a press or a release.
    int clicks = 1;               ///< 2 for the second press of a double click.
    int wheel = 0;                ///< In notches. Away from the player is positive.
    bool shift = false;

    bool is_left_press() const { return kind == Kind::press && button == Button::left; }
    bool is_left_release() const { return kind == Kind::release && button == Button::left; }
};

enum class Key : std::uint8_t { enter, escape, space, tab, left, right, up, down, page_up, page_down, home, end };

/// A key went down, or repeats.
struct Keystroke {
    Key key;
    bool shift = false;
    bool control = false;
};

enum class Cursor : std::uint8_t { arrow, text, hand };

} // namespace welkin::formspec
