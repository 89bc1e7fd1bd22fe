#include "text/field.h"

#include "text/utf8.h"

#include <cmath>

namespace welkin::text {
namespace {

using Move = Editor::Move;

constexpr float caret_width = 1;

} // namespace

void Field::place(const paint::Rect& box, std::shared_ptr<const Font> font) {
    const bool is_same = font == font_ && box.width() == box_.width();
    box_ = box;
    font_ = std::move(font);
    if (is_same)
        return scroll_to(scroll_.y);
    lay_out();
    reveal_caret();
}

void Field::set_text(std::string_view text) {
    show({std::string(text)});
}

void Field::show(Rich rich) {
    editor_.set_text(rich.text);
    colors_ = std::move(rich.colors);
    if (options_.editor.multiline)
        editor_.move_to(0);
    refresh();
}

bool Field::press(Key key, Modifiers modifiers) {
    const auto [control, shift] = modifiers;
    // Word stops would give a password's shape away.
    const Move back = !control ? Move::left : options_.password ? Move::start : Move::word_left;
    const Move on = !control ? Move::right : options_.password ? Move::end : Move::word_right;
    switch (key) {
    case Key::up:
    case Key::down:
    case Key::page_up:
    case Key::page_down: {
        if (!options_.editor.multiline || !font_)
            return false;
        const float page = std::max(std::floor(box_.height() / font_->line_height()), 1.0F);
        move_by_lines(key == Key::up ? -1 : key == Key::down ? 1 : key == Key::page_up ? -page : page, shift);
        return true;
    }
    case Key::new_line:
        if (options_.editor.multiline)
            type("\n");
        return options_.editor.multiline;
    case Key::left: editor_.move(back, shift); break;
    case Key::right: editor_.move(on, shift); break;
    case Key::home:
    case Key::end:
        if (control || !options_.editor.multiline || !font_)
            editor_.move(key == Key::end ? Move::end : Move::start, shift);
        else
            move_along_line(key == Key::end, shift);
        break;
    case Key::select_all: editor_.select_all(); break;
    case Key::backspace:
    case Key::erase:
        if (!options_.read_only)
            editor_.erase(key == Key::erase ? on : back);
        break;
    case Key::undo: editor_.undo(); break;
    case Key::redo: editor_.redo(); break;
    }
    refresh();
    return true;
}

void Field::type(std::string_view text) {
    compose({});
    if (!options_.read_only)
        editor_.insert(text);
    refresh();
}

void Field::compose(std::string_view text) {
    if (text == composition_ || options_.read_only)
        return;
    composition_ = valid_utf8(text);
    lay_out();
    reveal_caret();
}

std::string Field::copy() const {
    return options_.password ? "" : std::string(editor_.selection());
}

std::string Field::cut() {
    std::string selection = copy();
    if (!selection.empty())
        press(Key::erase, {});
    return selection;
}

void Field::select(std::size_t anchor, std::size_t caret) {
    editor_.move_to(anchor);
    editor_.move_to(caret, true);
    refresh();
}

void Field::click(glm::vec2 point, int clicks, bool shift) {
    compose({});
    editor_.move_to(offset_at(point - corner()), shift);
    if (clicks > 2 || (clicks == 2 && options_.password)) {
        editor_.move(Move::line_start);
        editor_.move(Move::line_end, true);
    } else if (clicks == 2) {
        editor_.select_word_at(editor_.caret());
    }
    refresh();
}

void Field::drag(glm::vec2 point) {
    click(point, 1, true);
}

float Field::max_scroll() const {
    return options_.editor.multiline ? std::max(layout_.size().y - box_.height(), 0.0F) : 0;
}

void Field::scroll_to(float pixels) {
    scroll_.y = std::clamp(std::round(pixels), 0.0F, max_scroll());
}

void Field::paint(paint::List& list, const Colors& colors, bool focused, bool caret_is_lit) const {
    const paint::Clip clip(list, box_);
    const std::size_t caret = shown_offset(editor_.caret());
    if (focused && composition_.empty())
        for (const paint::Rect& area :
             layout_.cover(shown_offset(editor_.selection_begin()), shown_offset(editor_.selection_end())))
            list.fill(area.moved(corner()), colors.selection);
    for (const paint::Rect& area : layout_.cover(caret, caret + shown_length(composition_)))
        list.fill(paint::Rect{{area.min.x, area.max.y - 1}, area.max}.moved(corner()), colors.text);
    layout_.paint(list, corner(), colors.text);
    if (focused && caret_is_lit && !options_.read_only)
        list.fill(caret_box(), colors.text);
}

paint::Rect Field::caret_box() const {
    return paint::Rect::at(corner() + layout_.caret(shown_offset(editor_.caret()) + shown_length(composition_)),
                           {caret_width, layout_.line_height()});
}

void Field::refresh() {
    column_.reset();
    if (laid_out_revision_ != editor_.revision() || !composition_.empty())
        lay_out();
    reveal_caret();
}

void Field::lay_out() {
    if (!font_)
        return;
    Rich shown{editor_.text(), colors_};
    shown.text.insert(editor_.caret(), composition_);
    if (options_.password)
        shown.text.assign(shown_length(shown.text), '*');
    const bool multiline = options_.editor.multiline;
    if (!multiline)
        std::ranges::replace_if(
            shown.text, [](char byte) { return byte == '\n' || byte == '\r'; }, ' ');
    layout_ = Layout(font_, shown, multiline ? std::max(box_.width() - caret_width, 1.0F) : 0,
                     static_cast<Align>(std::lround(2 * options_.alignment.x)));
    laid_out_revision_ = editor_.revision();
}

void Field::reveal_caret() {
    const paint::Rect caret = caret_box().moved(-corner());
    for (const int axis : {0, 1})
        scroll_[axis] = std::min(std::max(scroll_[axis], caret.max[axis] - box_.size()[axis]), caret.min[axis]);
    scroll_.x = std::clamp(scroll_.x, 0.0F, std::max(layout_.size().x + caret_width - box_.width(), 0.0F));
    scroll_to(scroll_.y);
}

void Field::move_by_lines(float lines, bool select) {
    const glm::vec2 caret = layout_.caret(shown_offset(editor_.caret()));
    const float column = column_.value_or(caret.x);
    const float y = caret.y + (lines + 0.5F) * layout_.line_height();
    editor_.move_to(y < 0 ? 0 : y > layout_.size().y ? text().size() : offset_at({column, y}), select);
    refresh();
    column_ = column;
}

void Field::move_along_line(bool to_end, bool select) {
    const float y = layout_.caret(shown_offset(editor_.caret())).y + layout_.line_height() / 2;
    editor_.move_to(offset_at({to_end ? layout_.size().x + 1 : -1, y}), select);
}

glm::vec2 Field::corner() const {
    const glm::vec2 room = box_.size() - layout_.size() - glm::vec2(caret_width, 0);
    const float left = std::max(room.x, 0.0F) * options_.alignment.x;
    const float above = options_.editor.multiline ? std::max(room.y, 0.0F) * options_.alignment.y : room.y / 2;
    return {std::floor(box_.min.x + left - scroll_.x), std::floor(box_.min.y + above - scroll_.y)};
}

std::size_t Field::shown_length(std::string_view part) const {
    return part.size() - (options_.password ? std::ranges::count_if(part, continues_character) : 0);
}

std::size_t Field::shown_offset(std::size_t offset) const {
    return shown_length(std::string_view(text()).substr(0, offset));
}

std::size_t Field::offset_at(glm::vec2 in_layout) const {
    std::size_t shown = layout_.offset_at(in_layout);
    if (!options_.password)
        return shown;
    std::size_t offset = 0;
    for (; shown > 0 && offset < text().size(); --shown)
        next_character(text(), offset);
    return offset;
}

} // namespace welkin::text
