#include "ui/forms/form_events.h"

#include "formspec/form.h"
#include "ui/text_input.h"

#include <SDL_events.h>

#include <utility>

namespace welkin::ui {
namespace {

using formspec::Key;
using formspec::Pointer;

std::optional<Key> key_of(const SDL_Event& event) {
    switch (event.key.keysym.sym) {
    case SDLK_RETURN:
    case SDLK_KP_ENTER: return Key::enter;
    case SDLK_ESCAPE: return Key::escape;
    case SDLK_SPACE: return Key::space;
    case SDLK_TAB: return Key::tab;
    case SDLK_LEFT: return Key::left;
    case SDLK_RIGHT: return Key::right;
    case SDLK_UP: return Key::up;
    case SDLK_DOWN: return Key::down;
    case SDLK_PAGEUP: return Key::page_up;
    case SDLK_PAGEDOWN: return Key::page_down;
    case SDLK_HOME: return Key::home;
    case SDLK_END: return Key::end;
    default: return std::nullopt;
    }
}

Pointer::Button button_of(const SDL_Event& event) {
    switch (event.button.button) {
    case SDL_BUTTON_LEFT: return Pointer::Button::left;
    case SDL_BUTTON_MIDDLE: return Pointer::Button::middle;
    case SDL_BUTTON_RIGHT: return Pointer::Button::right;
    default: return Pointer::Button::none;
    }
}

void press_key(const SDL_Event& event, bool is_inventory_key, formspec::Form& form) {
    const SDL_Keysym& symbol = event.key.keysym;
    const bool types_something = symbol.sym >= ' ' && !(symbol.sym & SDLK_SCANCODE_MASK);
    const std::optional<Key> key = key_of(event);
    if (is_inventory_key && !(types_something && form.focused() && form.focused()->takes_letters()))
        form.cancel();
    else if (key && !(event.key.repeat && (key == Key::enter || key == Key::escape || key == Key::space)))
        form.press({*key, (symbol.mod & KMOD_SHIFT) != 0, (symbol.mod & KMOD_CTRL) != 0});
}

} // namespace

void route(const SDL_Event& event, const game::ActionSet& actions, formspec::Form& form) {
    if (text::Field* field = form.edited_text(); field && edit(*field, event))
        return;
    const bool shift = (SDL_GetModState() & KMOD_SHIFT) != 0;
    const bool is_inventory_key = actions.has(game::Action::inventory);
    switch (event.type) {
    case SDL_KEYDOWN: press_key(event, is_inventory_key, form); break;
    case SDL_KEYUP:
        if (const std::optional<Key> key = key_of(event))
            form.release(*key);
        break;
    case SDL_TEXTINPUT: form.type(event.text.text); break;
    case SDL_MOUSEMOTION: form.point({.position = {event.motion.x, event.motion.y}, .shift = shift}); break;
    case SDL_MOUSEWHEEL:
        if (event.wheel.y != 0)
            form.point(
                {.kind = Pointer::Kind::wheel, .position = form.pointer(), .wheel = event.wheel.y, .shift = shift});
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (button_of(event) != Pointer::Button::none)
            form.point({.kind = event.type == SDL_MOUSEBUTTONDOWN ? Pointer::Kind::press : Pointer::Kind::release,
                        .position = {event.button.x, event.button.y},
                        .button = button_of(event),
                        .clicks = std::max<int>(event.button.clicks, 1),
                        .shift = shift});
        else if (is_inventory_key && event.type == SDL_MOUSEBUTTONDOWN)
            form.cancel();
        break;
    default: break;
    }
}

void PointerShape::set(formspec::Cursor shape) {
    if (std::exchange(shape_, shape) == shape)
        return;
    cursor_.reset();
    if (shape == formspec::Cursor::arrow)
        return;
    const SDL_SystemCursor id = shape == formspec::Cursor::text ? SDL_SYSTEM_CURSOR_IBEAM : SDL_SYSTEM_CURSOR_HAND;
    cursor_.reset(SDL_CreateSystemCursor(id), SDL_FreeCursor);
    SDL_SetCursor(cursor_.get());
}

} // namespace welkin::ui
