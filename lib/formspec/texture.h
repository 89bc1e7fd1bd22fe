#pragma once

#include "formspec/host.h"

namespace welkin::formspec {

/// A picture that is asked for when it is first painted, so that what is scrolled out of sight costs nothing.
class Texture {
public:
    Texture() = default;
    explicit Texture(std::string name) : name_(std::make_shared<const std::string>(std::move(name))) {}
    explicit Texture(std::shared_ptr<const std::string> name) : name_(std::move(name)) {}

    bool empty() const { return !name_ || name_->empty(); }
    /// Null if it is empty or not ready.
    const paint::Picture& picture(Host& host);
    /// Stretched, or in nine slices around `middle` if that is set.
    void paint(paint::List& list, Host& host, const paint::Rect& area, const paint::Rect& middle = {},
               paint::Color tint = paint::white);

    /// Its alpha is ignored. Set it before painting.
    bool is_opaque = false;

private:
    std::shared_ptr<const std::string> name_;
    paint::Picture picture_;
};

/// Paints the `source` part of a picture as Texture::paint does the whole.
void paint_sliced(paint::List& list, const paint::Rect& area, const paint::Picture& picture, const paint::Rect& source,
                  const paint::Rect& middle, paint::Color tint = paint::white);

} // namespace welkin::formspec
