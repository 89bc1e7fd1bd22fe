#pragma once

#include <deque>
#include <string>
#include <string_view>

namespace welkin::text {

/// Text being edited: always valid UTF-8, with a caret, a selection and undo. Offsets are in bytes.
class Editor {
public:
    struct Options {
        /// Otherwise line breaks become spaces.
        bool multiline = false;
        /// What is typed or pasted past this is left out.
        std::size_t max_bytes = 640 * 1024;
    };
    enum class Move { left, right, word_left, word_right, line_start, line_end, start, end };

    Editor() = default;
    explicit Editor(const Options& options) : options_(options) {}

    /// Puts the caret at the end, and forgets what could be undone.
    void set_text(std::string_view text);
    const std::string& text() const { return text_; }
    /// Changes whenever the text does.
    unsigned revision() const { return revision_; }

    /// In place of the selection.
    void insert(std::string_view text);
    /// Erases the selection, or else from the caret to where `move` leads.
    void erase(Move move);
    void undo();
    void redo();

    std::size_t caret() const { return caret_; }
    void move(Move move, bool select = false);
    void move_to(std::size_t offset, bool select = false);
    void select_all();
    void select_word_at(std::size_t offset);
    std::size_t selection_begin() const { return caret_ < anchor_ ? caret_ : anchor_; }
    std::size_t selection_end() const { return caret_ < anchor_ ? anchor_ : caret_; }
    std::string_view selection() const;

private:
    struct Change {
        std::size_t at;
        std::string removed;
        std::string added;
    };
    std::size_t destination(Move move) const;
    void replace(std::size_t begin, std::size_t end, std::string added);
    void apply(std::size_t at, std::size_t length, std::string_view added);

    Options options_;
    std::string text_;
    std::size_t caret_ = 0;
    std::size_t anchor_ = 0;
    unsigned revision_ = 0;
    std::deque<Change> changes_;
    std::size_t applied_ = 0; ///< The changes after these have been undone.
    bool is_mid_word_ = false;
};

} // namespace welkin::text
