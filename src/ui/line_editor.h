#pragma once

#include <deque>
#include <string>
#include <string_view>

union SDL_Event;

namespace welkin::ui {

/// One line of UTF-8, with a history. It works from events, where ImGui's field looks at the keys once a frame and so
/// loses quick presses at low frame rates.
class LineEditor {
public:
    static constexpr std::size_t max_bytes = 2000;
    static constexpr std::size_t max_history = 200;

    void start(std::string_view text);
    void take(const SDL_Event& event);
    /// Gives the line, and keeps it in the history.
    std::string finish();

    const std::string& text() const { return text_; }
    /// In bytes.
    std::size_t cursor() const { return cursor_; }

private:
    void press(int key, bool control, bool shift);
    void insert(std::string_view text);
    void erase(std::size_t from, std::size_t to);
    void paste();
    void recall(std::size_t lines_back);
    std::size_t before_cursor(bool whole_word) const;
    std::size_t after_cursor(bool whole_word) const;

    std::string text_;
    std::size_t cursor_ = 0;
    std::deque<std::string> history_; ///< The newest first.
    std::size_t lines_back_ = 0;
    std::string draft_; ///< What was typed before going back in the history.
};

} // namespace welkin::ui
