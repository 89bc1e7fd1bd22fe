#include "formspec/elements/clickable.h"

#include <utility>

namespace welkin::formspec {

bool Clickable::point(const Pointer& pointer) {
    if (pointer.is_left_press())
        return is_down_ = true;
    if (!pointer.is_left_release() || !std::exchange(is_down_, false))
        return false;
    if (rect.within(clip).contains(pointer.position))
        click();
    return true;
}

bool Clickable::press(const Keystroke& stroke) {
    if (stroke.key == Key::enter || stroke.key == Key::space)
        return is_down_ = true;
    return stroke.key == Key::escape && std::exchange(is_down_, false);
}

void Clickable::release(Key key) {
    if ((key == Key::enter || key == Key::space) && std::exchange(is_down_, false))
        click();
}

void Clickable::inherit(Element& earlier, Renewal) {
    is_down_ = static_cast<Clickable&>(earlier).is_down_;
}

} // namespace welkin::formspec
