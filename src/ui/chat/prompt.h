#pragma once

#include "text/field.h"

union SDL_Event;

namespace welkin::ui {

/// The line that the player types, with its history and completion.
class Prompt {
public:
    static constexpr std::size_t max_bytes = 2000;
    static constexpr std::size_t max_history = 200;

    void start(std::string_view text);
    /// Tab completes `names`, and commands from the history.
    void take(const SDL_Event& event, std::span<const std::string> names);
    /// Gives the line, and keeps it in the history.
    std::string finish();

    text::Field& field() { return field_; }

private:
    struct Completion {
        std::vector<std::string> words;
        std::size_t index;
        std::size_t begin;
    };

    void recall(std::size_t lines_back);
    Completion find_completions(std::span<const std::string> names) const;
    void complete(std::span<const std::string> names, bool backwards);

    text::Field field_{{.editor = {.max_bytes = max_bytes}}};
    std::deque<std::string> history_; ///< The newest first.
    std::size_t lines_back_ = 0;
    std::string draft_; ///< What was typed before going back in the history.
    Completion completion_{};
    /// The text's revision and the caret after the last Tab. While they stay, Tab goes on to the next word.
    std::optional<std::pair<unsigned, std::size_t>> completed_;
};

} // namespace welkin::ui
