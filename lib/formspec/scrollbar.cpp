#include "formspec/scrollbar.h"

#include "formspec/form.h"
#include "formspec/skin.h"

#include <cmath>

namespace welkin::formspec {
namespace {

// In seconds.
constexpr double first_repeat = 0.3;
constexpr double later_repeats = 0.15;
constexpr double glide_half_life = 1.0 / 60;

} // namespace

void Scrollbar::configure(const Options& options) {
    options_ = options;
    options_.max = std::max(options.min, options.max);
    if (value_ < options_.min || value_ > options_.max)
        set_value(value_);
}

void Scrollbar::fit(float content, float view, float line) {
    configure({.max = static_cast<int>(whole(std::ceil(content - view))),
               .small_step = std::max(static_cast<int>(whole(line)), 1),
               .large_step = std::max(static_cast<int>(whole(view)), 1),
               .thumb = content > 0 ? view / content : 1});
}

void Scrollbar::place_within(const paint::Rect& host) {
    area_ = {{host.max.x - skin::scrollbar_width(form_->screen()), host.min.y}, host.max};
}

void Scrollbar::set_value(double value) {
    glide_to(value);
    shown_ = value_;
}

void Scrollbar::glide_to(double value) {
    value_ = static_cast<int>(std::clamp<double>(value, options_.min, options_.max));
    if (!form_->preferences.smooth_scrolling)
        shown_ = value_;
}

void Scrollbar::inherit(const Scrollbar& earlier) {
    set_value(earlier.value_);
    shown_ = std::clamp<double>(earlier.shown_, options_.min, options_.max);
    held_ = earlier.held_;
    grip_ = earlier.grip_;
    until_repeat_ = earlier.until_repeat_;
}

float Scrollbar::arrow_length() const {
    const float breadth = area_.size()[1 - axis()];
    const bool is_roomy = area_.size()[axis()] >= 4 * breadth;
    return options_.arrows == Arrows::shown || (options_.arrows == Arrows::if_roomy && is_roomy) ? breadth : 0;
}

float Scrollbar::thumb_length() const {
    const float track = area_.size()[axis()] - 2 * arrow_length();
    const float shortest = std::min(area_.size()[1 - axis()], whole(area_.size()[axis()] / 2));
    return std::min(std::max(whole(track * options_.thumb), shortest), track);
}

float Scrollbar::travel() const {
    return area_.size()[axis()] - 2 * arrow_length() - thumb_length();
}

paint::Rect Scrollbar::area_of(Part part) const {
    paint::Rect area = area_;
    float& start = area.min[axis()];
    if (part == Part::forward)
        start = area_.max[axis()] - arrow_length();
    else if (part == Part::thumb && can_scroll())
        start += arrow_length() + whole(static_cast<float>((shown_ - options_.min) / range()) * travel());
    area.max[axis()] = start + (part == Part::thumb ? thumb_length() : arrow_length());
    return area;
}

void Scrollbar::step_by_arrow() {
    glide_to(value_ + (held_ == Part::back ? -1.0 : 1.0) * options_.small_step);
}

void Scrollbar::drag_to(glm::vec2 position) {
    const float along = position[axis()] - grip_ - area_.min[axis()] - arrow_length();
    if (travel() > 0)
        set_value(options_.min + std::round(along / travel() * range()));
}

bool Scrollbar::point(const Pointer& pointer) {
    if (pointer.kind == Pointer::Kind::wheel) {
        glide_to(value_ + (options_.is_vertical ? -1.0 : 1.0) * pointer.wheel * options_.small_step);
        return can_scroll();
    }
    if (pointer.is_left_press() && area_.contains(pointer.position)) {
        held_ = Part::thumb;
        for (const Part arrow : {Part::back, Part::forward})
            held_ = area_of(arrow).contains(pointer.position) ? arrow : held_;
        if (held_ != Part::thumb) {
            until_repeat_ = first_repeat;
            step_by_arrow();
        } else if (const paint::Rect thumb = area_of(Part::thumb); thumb.contains(pointer.position)) {
            grip_ = pointer.position[axis()] - thumb.min[axis()];
        } else {
            grip_ = thumb_length() / 2;
            drag_to(pointer.position);
        }
        return true;
    }
    const bool was_held = is_held();
    if (pointer.kind == Pointer::Kind::move && held_ == Part::thumb)
        drag_to(pointer.position);
    else if (pointer.is_left_release())
        held_ = Part::none;
    return was_held;
}

bool Scrollbar::press(const Keystroke& stroke) {
    const double from = value_;
    switch (stroke.key) {
    case Key::left:
    case Key::up: glide_to(from - options_.small_step); return true;
    case Key::right:
    case Key::down: glide_to(from + options_.small_step); return true;
    case Key::page_up: glide_to(from - options_.large_step); return true;
    case Key::page_down: glide_to(from + options_.large_step); return true;
    case Key::home: glide_to(options_.min); return true;
    case Key::end: glide_to(options_.max); return true;
    default: return false;
    }
}

void Scrollbar::advance(double seconds) {
    if (held_ == Part::back || held_ == Part::forward) {
        until_repeat_ -= seconds;
        if (until_repeat_ <= 0) {
            until_repeat_ = later_repeats;
            step_by_arrow();
        }
    }
    if (shown_ != value_) {
        const double behind = (value_ - shown_) * std::exp2(-seconds / glide_half_life);
        shown_ = std::abs(behind) < 0.01 ? value_ : value_ - behind;
    }
}

void Scrollbar::paint(paint::List& list) const {
    const paint::Clip clip(list, area_);
    list.fill(area_, skin::track);
    if (can_scroll())
        skin::Bevel().paint(list, area_of(Part::thumb));
    if (arrow_length() <= 0)
        return;
    for (const Part arrow : {Part::back, Part::forward}) {
        glm::vec2 direction{};
        direction[axis()] = arrow == Part::back ? -1 : 1;
        skin::paint_arrow_button(list, area_of(arrow), direction, form_->screen().scale(),
                                 held_ == arrow && can_scroll(), can_scroll());
    }
}

} // namespace welkin::formspec
