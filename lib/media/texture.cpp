#include "media/texture.h"

#include "media/library.h"
#include "wire/format_error.h"

namespace welkin::media {

Texture build_texture(std::string_view expression, const Library& library) {
    try {
        return {*library.image(expression.substr(0, expression.find('^')))};
    } catch (const wire::FormatError& error) {
        return {Image({1, 1}, {255, 0, 255, 255}), {std::string(expression) + ": " + error.what()}};
    }
}

} // namespace welkin::media
