#include "formspec/elements/kinds.h"
#include "formspec/scrollbar.h"
#include "formspec/skin.h"
#include "text/fonts.h"

#include <cmath>
#include <utility>

namespace welkin::formspec {
namespace {

/// Of the open list, before it scrolls.
constexpr int max_rows = 5;
constexpr int no_choice = -1;

class Dropdown : public Element {
public:
    Dropdown(Setup setup, std::vector<std::string> values, int chosen, bool reports_index)
        : Element(std::move(setup), Role::control), values_(std::move(values)), captions_(values_.size()),
          chosen_(chosen), reports_index_(reports_index), row_height_(host().fonts().font()->line_height() + 4),
          bar_(form()) {
        bar_.fit(row_height_ * count(), list_height(), row_height_);
    }

    void paint(paint::List& list) override {
        const paint::Clip within(list, rect);
        skin::paint_flat_well(list, rect, skin::edge);
        const paint::Rect inside = rect.grown(-2);
        const float divide = inside.max.x - skin::scrollbar_width(form().screen());
        const paint::Rect label{inside.min, {divide, inside.max.y}};
        if (is_focused())
            list.fill(label, skin::highlight);
        if (chosen_ != no_choice)
            skin::paint_aligned(list, caption(chosen_), label, {0, 0.5F});
        skin::paint_arrow_button(list, {{divide, inside.min.y}, inside.max}, {0, 1}, form().screen().scale(), false);
    }

    bool has_popup() const override { return is_open_; }

    void paint_popup(paint::List& list) override {
        const paint::Rect area = place_list();
        skin::paint_flat_well(list, area, skin::edge);
        if (bar_.can_scroll())
            bar_.paint(list);
        const paint::Clip within(list, rows_area().grown(-1));
        for (int row = row_at(area.min.y); row <= row_at(area.max.y); ++row) {
            const float top = area.min.y + row_height_ * row - whole(static_cast<float>(bar_.shown_value()));
            const paint::Rect line{{area.min.x, top}, {area.max.x, top + row_height_}};
            if (row == marked_)
                list.fill(line, skin::highlight);
            skin::paint_aligned(list, caption(row), line.moved({7, 0}), {0, 0.5F});
        }
    }

    void advance(double seconds) override { bar_.advance(seconds); }
    void blur() override { is_open_ = false; }

    bool point(const Pointer& pointer) override {
        if (is_open_) {
            point_at_list(pointer);
            return true;
        }
        if (pointer.is_left_press()) {
            open();
            return true;
        }
        // In a scroll container, the wheel is for scrolling.
        if (pointer.kind != Pointer::Kind::wheel || container)
            return false;
        step_to(chosen_ + (pointer.wheel > 0 ? -1 : 1));
        return true;
    }

    bool press(const Keystroke& stroke) override {
        const int from = is_open_ ? marked_ : chosen_;
        switch (stroke.key) {
        case Key::enter:
        case Key::space: is_open_ ? choose(marked_) : open(); return true;
        case Key::escape: return std::exchange(is_open_, false);
        case Key::up: step_to(from - 1); return true;
        case Key::down: step_to(from + 1); return true;
        case Key::page_up: step_to(is_open_ ? from - max_rows : 0); return true;
        case Key::page_down: step_to(is_open_ ? from + max_rows : count()); return true;
        case Key::home: step_to(0); return true;
        case Key::end: step_to(count()); return true;
        default: return false;
        }
    }

    std::optional<std::string> report(const Element* cause) override {
        // When one dropdown changes, the others keep quiet, so that the server can tell which it was.
        if (chosen_ == no_choice || (cause != this && dynamic_cast<const Dropdown*>(cause)))
            return std::nullopt;
        return reports_index_ ? std::to_string(chosen_ + 1) : values_[chosen_];
    }

    void inherit(Element& earlier, Renewal renewal) override {
        const auto& before = static_cast<Dropdown&>(earlier);
        if (values_ != before.values_)
            return;
        chosen_ = renewal == Renewal::same_text ? before.chosen_ : chosen_;
        is_open_ = before.is_open_;
        marked_ = before.marked_;
        bar_.inherit(before.bar_);
    }

private:
    int count() const { return static_cast<int>(values_.size()); }
    float list_height() const { return row_height_ * std::min(count(), max_rows); }

    const text::Layout& caption(int row) {
        text::Layout& layout = captions_[row];
        if (layout.lines().empty())
            layout = text::Layout(host().fonts().font(), {form().rich(values_[row]).text});
        return layout;
    }

    /// Below the element, or above it if the window ends there.
    paint::Rect place_list() {
        const bool fits_below = rect.max.y + list_height() <= form().screen().size.y;
        const float top = fits_below ? rect.max.y : rect.min.y - list_height();
        const paint::Rect area{{rect.min.x, top}, {rect.max.x, top + list_height()}};
        bar_.place_within(area);
        return area;
    }

    paint::Rect rows_area() {
        paint::Rect area = place_list();
        area.max.x = bar_.can_scroll() ? bar_.area().min.x : area.max.x;
        return area;
    }

    int row_at(float y) const {
        const double row = std::floor((y - bar_.area().min.y + bar_.shown_value()) / row_height_);
        return static_cast<int>(std::clamp<double>(row, 0, count() - 1));
    }

    void open() {
        is_open_ = true;
        step_to(chosen_);
    }

    void step_to(int row) {
        row = std::clamp(row, 0, count() - 1);
        if (is_open_) {
            marked_ = row;
            const double top = row_height_ * row;
            bar_.set_value(std::min(std::max<double>(bar_.value(), top + row_height_ - list_height()), top));
        } else if (row != chosen_) {
            choose(row);
        }
    }

    void choose(int row) {
        is_open_ = false;
        chosen_ = row;
        form().submit(this);
    }

    void point_at_list(const Pointer& pointer) {
        const bool is_on_row = rows_area().contains(pointer.position);
        if (bar_.can_scroll() && bar_.point(pointer))
            return;
        if (is_on_row)
            marked_ = row_at(pointer.position.y);
        if (pointer.is_left_release() && is_on_row)
            choose(marked_);
        else if (pointer.kind == Pointer::Kind::press && !is_on_row)
            is_open_ = false;
    }

    std::vector<std::string> values_;
    /// Each is laid out when it is first seen.
    std::vector<text::Layout> captions_;
    int chosen_;
    bool reports_index_;
    float row_height_;

    bool is_open_ = false;
    int marked_ = 0;
    Scrollbar bar_;
};

} // namespace

void read_dropdown(Builder& builder, const Tag& tag) {
    const Grid& grid = builder.grid();
    glm::vec2 size(to_float(tag[1]) * grid.spacing.y, 2 * grid.half_button);
    if (grid.is_real)
        size = grid.slot * (split(tag[1], ',').size() == 1 ? glm::vec2(to_float(tag[1]), 1) : to_pair(tag[1]));

    const std::vector<std::string_view> items = split(tag[3], ',');
    builder.spend_elements(items.size());
    std::vector<std::string> values(items.size());
    std::transform(items.begin(), items.end(), values.begin(), unescape);
    const int given = tag[4].empty() ? 1 : to_int(tag[4]);
    const int chosen = given >= 0 && static_cast<std::size_t>(given) <= values.size() ? given - 1 : 0;
    builder.add<Dropdown>(tag[2], paint::Rect::at(grid.corner(to_pair(tag[0])), whole(size)),
                          builder.style(tag.type, tag[2]), std::move(values), chosen, is_yes(tag[5]));
}

} // namespace welkin::formspec
