#pragma once

#include "media/texture/builder.h"

namespace welkin::media::texture {

/// Whether a modifier can start a texture.
enum class Base { required, optional };

struct Modifier {
    /// The arguments are whatever follows it.
    std::string_view prefix;
    /// Changes the image so far, or throws FormatError and leaves it alone.
    void (*apply)(Image&, Arguments, Builder&);
    /// Charged for each pixel of the image so far.
    int work_per_pixel = 1;
    Base base = Base::required;
};

/// Those that change each pixel by itself.
std::span<const Modifier> color_modifiers();
/// Those that move pixels.
std::span<const Modifier> shape_modifiers();
/// Those that bring in a second image.
std::span<const Modifier> layer_modifiers();

} // namespace welkin::media::texture
