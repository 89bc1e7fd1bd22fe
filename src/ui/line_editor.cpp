#include "ui/line_editor.h"

#include "ui/utf8.h"

#include <SDL_clipboard.h>
#include <SDL_events.h>

#include <algorithm>
#include <memory>
#include <utility>

namespace welkin::ui {

void LineEditor::start(std::string_view text) {
    text_ = text;
    cursor_ = text_.size();
    lines_back_ = 0;
}

std::string LineEditor::finish() {
    if (!text_.empty() && (history_.empty() || history_.front() != text_))
        history_.push_front(text_);
    history_.resize(std::min(history_.size(), max_history));
    cursor_ = 0;
    return std::exchange(text_, {});
}

void LineEditor::take(const SDL_Event& event) {
    if (event.type == SDL_TEXTINPUT)
        insert(event.text.text);
    else if (event.type == SDL_KEYDOWN)
        press(event.key.keysym.sym, event.key.keysym.mod & KMOD_CTRL, event.key.keysym.mod & KMOD_SHIFT);
}

void LineEditor::press(int key, bool control, bool shift) {
    if ((control && key == SDLK_v) || (shift && key == SDLK_INSERT))
        return paste();
    if (control && (key == SDLK_c || key == SDLK_x))
        SDL_SetClipboardText(text_.c_str());
    if (control && (key == SDLK_u || key == SDLK_x))
        return erase(0, text_.size());
    switch (key) {
    case SDLK_LEFT: cursor_ = before_cursor(control); break;
    case SDLK_RIGHT: cursor_ = after_cursor(control); break;
    case SDLK_HOME: cursor_ = 0; break;
    case SDLK_END: cursor_ = text_.size(); break;
    case SDLK_BACKSPACE: erase(before_cursor(control), cursor_); break;
    case SDLK_DELETE: erase(cursor_, after_cursor(control)); break;
    case SDLK_UP: recall(std::min(lines_back_ + 1, history_.size())); break;
    case SDLK_DOWN: recall(std::max<std::size_t>(lines_back_, 1) - 1); break;
    default: break;
    }
}

void LineEditor::insert(std::string_view text) {
    std::string added(cut(text, max_bytes - std::min(text_.size(), max_bytes)));
    std::erase(added, '\r');
    std::replace_if(
        added.begin(), added.end(), [](unsigned char byte) { return byte < ' '; }, ' ');
    text_.insert(cursor_, added);
    cursor_ += added.size();
}

void LineEditor::erase(std::size_t from, std::size_t to) {
    text_.erase(from, to - from);
    cursor_ = from;
}

void LineEditor::paste() {
    const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
    if (text)
        insert(text.get());
}

void LineEditor::recall(std::size_t lines_back) {
    if (lines_back == lines_back_)
        return;
    if (lines_back_ == 0)
        draft_ = text_;
    start(lines_back == 0 ? draft_ : history_[lines_back - 1]);
    lines_back_ = lines_back;
}

std::size_t LineEditor::before_cursor(bool whole_word) const {
    std::size_t at = cursor_ - (cursor_ > 0);
    while (at > 0 && (whole_word ? text_[at - 1] != ' ' || text_[at] == ' ' : continues_character(text_[at])))
        --at;
    return at;
}

std::size_t LineEditor::after_cursor(bool whole_word) const {
    std::size_t at = std::min(cursor_ + 1, text_.size());
    while (at < text_.size() &&
           (whole_word ? text_[at] != ' ' || text_[at - 1] == ' ' : continues_character(text_[at])))
        ++at;
    return at;
}

} // namespace welkin::ui
