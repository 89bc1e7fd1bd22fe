#pragma once

#include "text/field.h"

union SDL_Event;

namespace welkin::ui {

/// Gives the focused field typed text, an input method's work, editing keys and the clipboard. Returns false for
/// events that are the caller's to act on, such as Tab, Escape, and Enter or Up in a single line.
bool edit(text::Field& field, const SDL_Event& event);

/// Whether the event is Ctrl and this letter, also on keyboards with no Latin letters.
bool is_shortcut(const SDL_Event& event, char letter);
/// Leaves the clipboard alone if there is no text.
void copy_to_clipboard(const std::string& text);

/// Shows an input method's candidates by the caret. Call it while painting a focused field.
void place_input_method(const paint::Rect& caret);

/// Pixels for each of the units that SDL gives the pointer in.
float window_pixel_ratio();

} // namespace welkin::ui
