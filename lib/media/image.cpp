#include "media/image.h"

#include <stb_image_write.h>

namespace welkin::media {

std::string encode_png(const Image& image) {
    std::string png;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
    };
    stbi_write_png_to_func(append, &png, image.size.x, image.size.y, 4, image.pixels.data(), 0);
    return png;
}

} // namespace welkin::media
