#include "formspec/form.h"

#include <cmath>
#include <utility>

namespace welkin::formspec {

Element* Form::element_at(glm::vec2 position) const {
    const auto found = std::find_if(page_.painted.rbegin(), page_.painted.rend(), [&](const Element* element) {
        return element->role != Role::decoration && element->rect.contains(position) &&
               element->clip.contains(position) && element->covers(position);
    });
    return found == page_.painted.rend() ? nullptr : *found;
}

void Form::hover() {
    Element* under = focused_ && focused_->has_popup() ? nullptr : element_at(pointer_);
    if (std::exchange(hovered_, under) != under)
        hovered_since_ = time_;
}

void Form::focus(Element* element) {
    if (Element* earlier = std::exchange(focused_, element); earlier && earlier != element)
        earlier->blur();
}

void Form::point(const Pointer& pointer) {
    if (is_closed_)
        return;
    pointer_ = pointer.position;
    hover();
    if (pointer.kind == Pointer::Kind::press)
        outlines_focus_ = false;

    bool was_used = offer_to_elements(pointer);
    if (!was_used || pointer.kind == Pointer::Kind::move || pointer.kind == Pointer::Kind::release)
        for (const auto& [type, companion] : companions_)
            was_used |= companion->point(pointer);
    follow_click_outside(pointer, was_used);
}

bool Form::offer_to_elements(const Pointer& pointer) {
    if (focused_ && focused_->has_popup()) {
        grabbed_ = nullptr;
        focused_->point(pointer);
        return true;
    }
    if (Element* grabbed = grabbed_) {
        if (pointer.kind == Pointer::Kind::release && pointer.button == grabbing_button_)
            grabbed_ = nullptr;
        grabbed->point(pointer);
        return true;
    }
    if (pointer.is_left_press())
        focus(hovered_ && hovered_->role > Role::surface ? hovered_ : nullptr);
    for (Element* element = hovered_; element; element = element->container) {
        if (!element->point(pointer))
            continue;
        if (pointer.kind == Pointer::Kind::press) {
            grabbed_ = element;
            grabbing_button_ = pointer.button;
        }
        return true;
    }
    return false;
}

void Form::follow_click_outside(const Pointer& pointer, bool was_used) {
    constexpr double max_seconds = 0.4;
    constexpr float max_distance = 30;
    if (!pointer.is_left_press() && !pointer.is_left_release())
        return;
    const std::optional<Click> press = std::exchange(click_outside_, std::nullopt);
    if (was_used || hovered_ || page_.rect.contains(pointer_))
        return;
    if (pointer.is_left_press())
        click_outside_ = {pointer_, time_};
    else if (press && time_ - press->time < max_seconds &&
             std::hypot(pointer_.x - press->position.x, pointer_.y - press->position.y) < max_distance)
        cancel();
}

void Form::press(const Keystroke& stroke) {
    if (is_closed_ || (focused_ && focused_->press(stroke)))
        return;
    switch (stroke.key) {
    case Key::escape: cancel(); break;
    case Key::enter: submit(nullptr, Closing::if_allowed, {{"key_enter", "true"}}); break;
    case Key::up: submit(nullptr, Closing::no, {{"key_up", "true"}}); break;
    case Key::down: submit(nullptr, Closing::no, {{"key_down", "true"}}); break;
    case Key::tab:
        if (!stroke.control)
            return move_focus(stroke.shift);
        for (const auto& element : page_.elements)
            if (element->role == Role::tabs && element->press(stroke))
                break;
        break;
    default: break;
    }
}

void Form::release(Key key) {
    if (focused_ && !is_closed_)
        focused_->release(key);
}

void Form::type(std::string_view text) {
    if (focused_ && !is_closed_)
        focused_->type(text);
}

void Form::move_focus(bool backwards) {
    std::vector<Element*> stops;
    for (const auto& element : page_.elements)
        if (element->role > Role::tabs)
            stops.push_back(element.get());
    if (stops.empty())
        return;
    if (backwards)
        std::reverse(stops.begin(), stops.end());
    const auto current = std::find(stops.begin(), stops.end(), focused_);
    focus(current == stops.end() || current + 1 == stops.end() ? stops.front() : *(current + 1));
    outlines_focus_ = true;
    for (Element* container = focused_->container; container; container = container->container)
        container->reveal(*focused_);
}

} // namespace welkin::formspec
