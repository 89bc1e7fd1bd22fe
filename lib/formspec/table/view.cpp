#include "formspec/table/view.h"

#include "formspec/form.h"
#include "media/ascii.h"

#include <fmt/core.h>

#include <cmath>
#include <utility>

namespace welkin::formspec::table {
namespace {

constexpr float rows_per_notch = 1.5F;
/// A longer pause in typing begins a new search.
constexpr double search_seconds = 0.5;
constexpr std::size_t max_layouts = 4096;

} // namespace

View::View(Setup setup, Cells cells, const Options& options, std::shared_ptr<const text::Font> font, int chosen)
    : Element(std::move(setup), Role::table), cells_(std::move(cells)), options_(options),
      outline_(cells_.depths, options.open_depth), font_(std::move(font)), row_height_(row_height(*font_)),
      preselected_(chosen), bar_(form()) {
    fit_bar();
    preselect(chosen);
}

float View::scrolled_by() const {
    return std::trunc(static_cast<float>(bar_.shown_value()));
}

int View::line_at(float y) const {
    return static_cast<int>(std::floor((y - rect.min.y + scrolled_by()) / row_height_));
}

std::optional<std::size_t> View::column_at(glm::vec2 position) {
    const int line = line_at(position.y - 1);
    if (line < 0 || line >= outline_.line_count())
        return std::nullopt;
    const std::span<const Cell> cells = cells_.row(outline_.row_on(line));
    const float x = position.x - rect.min.x - 1;
    for (std::size_t column = 0; column < cells.size(); ++column)
        if (cells[column].left < cells[column].right && x >= cells[column].left && x <= cells[column].right)
            return column;
    return std::nullopt;
}

const text::Layout& View::layout_of(const std::string& text) {
    if (layouts_.size() > max_layouts)
        layouts_.clear();
    const auto found = layouts_.find(text);
    return (found != layouts_.end() ? found : layouts_.try_emplace(text, font_, text::Rich{text}).first)->second;
}

void View::paint(paint::List& list) {
    if (options_.has_border)
        skin::paint_flat_well(list, rect, options_.background);
    else
        list.fill(rect, options_.background);
    bar_.place_within(rect);
    paint::Rect inside = rect.grown(-1);
    if (bar_.can_scroll()) {
        bar_.paint(list);
        inside.max.x = bar_.area().min.x;
    }
    if (is_hovered() && inside.contains(form().pointer()))
        if (const std::optional<std::size_t> column = column_at(form().pointer()))
            form().show_tip((*cells_.columns)[*column].tooltip);

    const paint::Clip within(list, inside);
    const int last = std::min(line_at(list.clip().max.y), outline_.line_count() - 1);
    for (int line = std::max(line_at(list.clip().min.y), 0); line <= last; ++line) {
        const glm::vec2 corner(rect.min.x, rect.min.y + (static_cast<float>(line) * row_height_ - scrolled_by()));
        paint_row(list, outline_.row_on(line), paint::Rect::at(corner, {rect.width(), row_height_}));
    }
}

void View::paint_row(paint::List& list, int row, const paint::Rect& area) {
    if (row == selected_)
        list.fill(area, options_.highlight);
    const paint::Color usual = row == selected_ ? options_.highlighted_text : options_.text;
    const auto paint_text = [&](const Cell& cell, const std::string& text) {
        const text::Layout& layout = layout_of(text);
        layout.paint(list, area.min + glm::vec2(cell.x, whole((row_height_ - layout.size().y) / 2)),
                     cell.color.value_or(usual));
    };
    const std::span<const Cell> cells = cells_.row(row);
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const Cell& cell = cells[column];
        if (cell.x >= area.width())
            continue;
        if (cell.picture) {
            const glm::vec2 corner = area.min + glm::vec2(cell.x, whole((row_height_ - cell.picture_size.y) / 2));
            list.picture(paint::Rect::at(corner, cell.picture_size), cell.picture);
        } else if (!cell.text.empty()) {
            paint_text(cell, cell.text);
        } else if ((*cells_.columns)[column].kind == Column::Kind::tree && outline_.has_children(row)) {
            paint_text(cell, outline_.is_open(row) ? "-" : "+");
        }
    }
}

void View::fit_bar() {
    bar_.fit(row_height_ * static_cast<float>(outline_.line_count()), rect.height(), row_height_ * rows_per_notch);
}

void View::preselect(int number) {
    if (number <= 0 || outline_.row_count() == 0)
        return;
    const int row = std::min(number, outline_.row_count()) - 1;
    outline_.reveal(row);
    fit_bar();
    if (row != selected_)
        select(row);
}

bool View::select(int row) {
    const double top = static_cast<double>(row_height_) * outline_.line_of(row).value_or(0);
    const double scroll = std::min(std::max<double>(bar_.value(), top + row_height_ - rect.height()), top);
    if (scroll != bar_.value())
        bar_.set_value(scroll);
    return std::exchange(selected_, row) != row;
}

void View::step_to(int line) {
    if (outline_.line_count() > 0 && select(outline_.row_on(std::clamp(line, 0, outline_.line_count() - 1))))
        send(0, false);
}

void View::set_open(int row, bool is_open) {
    outline_.set_open(row, is_open);
    if (selected_ && !outline_.line_of(*selected_))
        selected_.reset();
    fit_bar();
}

void View::send(std::size_t column, bool is_double_click) {
    event_ = selected_ ? fmt::format("{}:{}", is_double_click ? "DCL" : "CHG", *selected_ + 1) : "INV";
    if (selected_ && options_.reports_column)
        event_ += fmt::format(":{}", column);
    form().submit(this);
}

std::optional<std::string> View::report(const Element* cause) {
    return cause == this ? std::optional(event_) : std::nullopt;
}

bool View::point(const Pointer& pointer) {
    bar_.place_within(rect);
    if (bar_.can_scroll() && bar_.point(pointer))
        return true;
    if (pointer.is_left_press())
        click(pointer);
    else if (pointer.is_left_release())
        is_dragging_ = false;
    else if (pointer.kind == Pointer::Kind::move && is_dragging_)
        step_to(line_at(pointer.position.y - 1));
    return pointer.kind != Pointer::Kind::wheel;
}

void View::click(const Pointer& pointer) {
    if (outline_.line_count() == 0)
        return;
    const std::optional<std::size_t> column = column_at(pointer.position);
    const int row = outline_.row_on(std::clamp(line_at(pointer.position.y - 1), 0, outline_.line_count() - 1));
    if (column && (*cells_.columns)[*column].kind == Column::Kind::tree && outline_.has_children(row))
        return set_open(row, !outline_.is_open(row));
    is_dragging_ = true;
    const std::size_t number = column ? *column + 1 : 0;
    if (select(row) || column)
        send(number, false);
    if (pointer.clicks == 2) {
        send(number, true);
        set_open(row, !outline_.is_open(row));
    }
}

bool View::press(const Keystroke& stroke) {
    const int line = selected_ ? outline_.line_of(*selected_).value_or(-1) : -1;
    const int page = static_cast<int>(rect.height() / row_height_);
    switch (stroke.key) {
    case Key::up: step_to(line - 1); return true;
    case Key::down: step_to(line + 1); return true;
    case Key::page_up: step_to(line - page); return true;
    case Key::page_down: step_to(line + page); return true;
    case Key::home: step_to(0); return true;
    case Key::end: step_to(outline_.line_count()); return true;
    case Key::enter:
    case Key::space: activating_ = stroke.key; return true;
    case Key::left:
    case Key::right: break;
    default: return false;
    }
    if (!selected_)
        return true;
    const int row = *selected_;
    const bool opens = stroke.key == Key::right;
    if (outline_.has_children(row) && outline_.is_open(row) != opens)
        set_open(row, opens);
    else if (opens && outline_.has_children(row))
        step_to(line + 1);
    else if (!opens && select(outline_.parent_of(row).value_or(row)))
        send(0, false);
    return true;
}

void View::release(Key key) {
    if (std::exchange(activating_, std::nullopt) == key)
        send(0, true);
}

void View::type(std::string_view text) {
    if (text == " ")
        return;
    const std::string typed = media::lowercase(text);
    // The same letter again steps through the rows that start with it.
    const bool continues = form().time() - searched_at_ < search_seconds && !search_.empty() && search_ != typed;
    search_ = continues ? search_ + typed : typed;
    searched_at_ = form().time();

    const auto matches = [this](const Cell& cell) {
        return media::lowercase(std::string_view(cell.text).substr(0, search_.size())) == search_;
    };
    const int from = selected_ ? outline_.line_of(*selected_).value_or(0) + (continues ? 0 : 1) : 0;
    for (int step = 0; step < outline_.line_count(); ++step)
        if (const int line = (from + step) % outline_.line_count();
            std::ranges::any_of(cells_.row(outline_.row_on(line)), matches))
            return step_to(line);
}

void View::inherit(Element& earlier, Renewal renewal) {
    const auto& before = static_cast<View&>(earlier);
    outline_.follow(before.outline_);
    fit_bar();
    selected_.reset();
    preselect(before.selected_.value_or(-1) + 1);
    bar_.inherit(before.bar_);
    if (renewal == Renewal::new_text)
        preselect(preselected_);
    is_dragging_ = before.is_dragging_;
    activating_ = before.activating_;
    search_ = before.search_;
    searched_at_ = before.searched_at_;
}

} // namespace welkin::formspec::table
