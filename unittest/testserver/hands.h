#pragma once

#include <SDL_keycode.h>
#include <SDL_mouse.h>
#include <glm/vec2.hpp>

#include <string_view>

/// Puts events in SDL's queue, as a keyboard and a mouse would. They take effect in the loop's next turn.
namespace welkin::test::hands {

/// Shift and Ctrl also modify the events that follow.
void hold(SDL_Scancode key);
void release(SDL_Scancode key);
void tap(SDL_Scancode key);
/// As text alone, with no keys.
void type(std::string_view text);

void point(glm::ivec2 place);
/// While the pointer is captured: right and down are positive.
void look(glm::ivec2 pixels);
void hold_button(int button = SDL_BUTTON_LEFT);
void release_button(int button = SDL_BUTTON_LEFT);
void click(glm::ivec2 place, int button = SDL_BUTTON_LEFT);
/// Away from the player is positive.
void scroll(int notches);

} // namespace welkin::test::hands
