#pragma once

#include "formspec/element.h"
#include "formspec/scrollbar.h"
#include "formspec/skin.h"
#include "formspec/table/cells.h"
#include "formspec/table/outline.h"

namespace welkin::formspec::table {

struct Options {
    paint::Color text = paint::white;
    paint::Color background = skin::edge;
    paint::Color highlight = skin::highlight;
    paint::Color highlighted_text = paint::white;
    bool has_border = true;
    int open_depth = 0;
    /// A text list's events have no column.
    bool reports_column = true;
};

/// The element of `table[]` and `textlist[]`: rows to scroll through and choose from.
class View : public Element {
public:
    /// `chosen` counts from 1. With 0, the player's last choice stays.
    View(Setup setup, Cells cells, const Options& options, std::shared_ptr<const text::Font> font, int chosen);

    void paint(paint::List& list) override;
    void advance(double seconds) override { bar_.advance(seconds); }
    bool point(const Pointer& pointer) override;
    bool press(const Keystroke& stroke) override;
    void release(Key key) override;
    void type(std::string_view text) override;
    bool takes_letters() const override { return true; }
    std::optional<std::string> report(const Element* cause) override;
    void inherit(Element& earlier, Renewal renewal) override;

private:
    float scrolled_by() const;
    /// It may be before the first line or after the last.
    int line_at(float y) const;
    std::optional<std::size_t> column_at(glm::vec2 position);
    void paint_row(paint::List& list, int row, const paint::Rect& area);
    const text::Layout& layout_of(const std::string& text);

    void fit_bar();
    /// Counts from 1, and opens what hides the row.
    void preselect(int number);
    /// Scrolls to it, and tells whether it is another than before.
    bool select(int row);
    void step_to(int line);
    void set_open(int row, bool is_open);
    void click(const Pointer& pointer);
    void send(std::size_t column, bool is_double_click);

    Cells cells_;
    Options options_;
    Outline outline_;
    std::shared_ptr<const text::Font> font_;
    float row_height_;
    int preselected_;
    Scrollbar bar_;
    /// Of the texts that have been in sight lately.
    std::map<std::string, text::Layout> layouts_;

    std::optional<int> selected_;
    bool is_dragging_ = false;
    std::optional<Key> activating_;
    std::string search_;
    double searched_at_ = 0;
    std::string event_;
};

} // namespace welkin::formspec::table
