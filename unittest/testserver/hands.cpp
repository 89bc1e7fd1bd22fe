#include "testserver/hands.h"

#include <SDL_events.h>

namespace welkin::test::hands {
namespace {

glm::ivec2 pointer{};
Uint32 buttons = 0;

void push(SDL_Event event) {
    SDL_PushEvent(&event);
}

void push_key(SDL_Scancode key, bool down) {
    const int modifier = key == SDL_SCANCODE_LSHIFT ? KMOD_LSHIFT : key == SDL_SCANCODE_LCTRL ? KMOD_LCTRL : 0;
    const auto modifiers = static_cast<SDL_Keymod>(down ? SDL_GetModState() | modifier : SDL_GetModState() & ~modifier);
    SDL_SetModState(modifiers);
    push({.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                  .state = down,
                  .keysym = {key, SDL_GetKeyFromScancode(key), static_cast<Uint16>(modifiers)}}});
}

void push_button(int button, bool down) {
    buttons = down ? buttons | SDL_BUTTON(button) : buttons & ~SDL_BUTTON(button);
    push({.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                     .button = static_cast<Uint8>(button),
                     .state = down,
                     .clicks = 1,
                     .x = pointer.x,
                     .y = pointer.y}});
}

} // namespace

void hold(SDL_Scancode key) {
    push_key(key, true);
}

void release(SDL_Scancode key) {
    push_key(key, false);
}

void tap(SDL_Scancode key) {
    hold(key);
    release(key);
}

void type(std::string_view text) {
    while (!text.empty()) {
        std::size_t length = 1;
        while (length < text.size() && (text[length] & 0xc0) == 0x80)
            ++length;
        SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
        text.remove_prefix(text.copy(event.text.text, length));
        push(event);
    }
}

void point(glm::ivec2 place) {
    pointer = place;
    look({});
}

void look(glm::ivec2 pixels) {
    push({.motion = {.type = SDL_MOUSEMOTION,
                     .state = buttons,
                     .x = pointer.x,
                     .y = pointer.y,
                     .xrel = pixels.x,
                     .yrel = pixels.y}});
}

void hold_button(int button) {
    push_button(button, true);
}

void release_button(int button) {
    push_button(button, false);
}

void click(glm::ivec2 place, int button) {
    point(place);
    hold_button(button);
    release_button(button);
}

void scroll(int notches) {
    push({.wheel = {.type = SDL_MOUSEWHEEL, .y = notches, .preciseY = static_cast<float>(notches)}});
}

} // namespace welkin::test::hands
