#pragma once

#include "text/editor.h"
#include "text/layout.h"

namespace welkin::text {

/// An Editor in a box: it scrolls, follows the pointer and paints its text, selection and caret. The box's own
/// background and frame are the caller's.
class Field {
public:
    struct Options {
        Editor::Options editor; ///< Multi-line text wraps.
        bool password = false;
        bool read_only = false; ///< It can still be selected and copied.
        /// Where text that fits lies in the box: 0, 0.5 or 1 along each axis. One line is always at 0.5 down.
        glm::vec2 alignment{};
    };
    enum class Key {
        left,
        right,
        up,
        down,
        page_up,
        page_down,
        home,
        end,
        backspace,
        erase,
        new_line,
        select_all,
        undo,
        redo
    };
    struct Modifiers {
        bool control = false;
        bool shift = false;
    };
    struct Colors {
        paint::Color text = paint::white;
        paint::Color selection{70, 120, 50, 255};
    };

    Field() : Field(Options{}) {}
    explicit Field(const Options& options) : options_(options), editor_(options.editor) {}

    /// Where the text goes. Cheap when nothing changes, so it may be called
    /// in each frame; it must be called before pointing or painting.
    void place(const paint::Rect& box, std::shared_ptr<const Font> font);
    /// With the caret at the end of one line, or at the start of many.
    void set_text(std::string_view text);
    /// Coloured text, for a field that is read-only.
    void show(Rich rich);
    const std::string& text() const { return editor_.text(); }
    const Editor& editor() const { return editor_; }

    /// Returns false if the key means nothing here, as up, down and new_line don't in a single line.
    bool press(Key key, Modifiers modifiers);
    /// Typed or pasted text.
    void type(std::string_view text);
    /// What an input method has so far. It shows at the caret, and is no part of the text.
    void compose(std::string_view text);
    /// The selection, for the clipboard. A password gives nothing.
    std::string copy() const;
    std::string cut();
    void select(std::size_t anchor, std::size_t caret);

    /// Two clicks select a word, and three a line.
    void click(glm::vec2 point, int clicks = 1, bool shift = false);
    void drag(glm::vec2 point);

    // For the wheel and scroll bars, in pixels.
    float height() const { return layout_.size().y; }
    float scroll() const { return scroll_.y; }
    float max_scroll() const;
    void scroll_to(float pixels);

    /// Only a focused field shows its selection and caret.
    void paint(paint::List& list, const Colors& colors, bool focused, bool caret_is_lit = true) const;
    /// In the window, for an input method's pop-up.
    paint::Rect caret_box() const;

private:
    void refresh();
    void lay_out();
    void reveal_caret();
    void move_by_lines(float lines, bool select);
    void move_along_line(bool to_end, bool select);
    glm::vec2 corner() const;
    std::size_t shown_length(std::string_view part) const;
    std::size_t shown_offset(std::size_t offset) const;
    std::size_t offset_at(glm::vec2 in_layout) const;

    Options options_;
    Editor editor_;
    std::vector<Rich::Run> colors_;
    std::string composition_;
    paint::Rect box_;
    std::shared_ptr<const Font> font_;
    Layout layout_;
    unsigned laid_out_revision_ = 0;
    glm::vec2 scroll_{};
    /// Where the caret was before it went up or down through shorter lines.
    std::optional<float> column_;
};

} // namespace welkin::text
