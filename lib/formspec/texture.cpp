#include "formspec/texture.h"

namespace welkin::formspec {

const paint::Picture& Texture::picture(Host& host) {
    if (!picture_ && !empty())
        picture_ = host.picture(is_opaque ? *name_ + "^[noalpha" : *name_);
    return picture_;
}

void Texture::paint(paint::List& list, Host& host, const paint::Rect& area, const paint::Rect& middle,
                    paint::Color tint) {
    if (picture(host))
        paint_sliced(list, area, picture_, {{}, picture_->size}, middle, tint);
}

void paint_sliced(paint::List& list, const paint::Rect& area, const paint::Picture& picture, const paint::Rect& source,
                  const paint::Rect& middle, paint::Color tint) {
    if (middle.width() == 0 || middle.height() == 0)
        list.picture(area, picture, source, tint);
    else
        list.nine_slice(area, picture, middle, tint, 1, &source);
}

} // namespace welkin::formspec
