#include "media/image.h"

#include "wire/format_error.h"

#include <fmt/core.h>
#include <stb_image_write.h>

#include <cstdlib>
#include <cstring>
#include <memory>

// Built here because the system's library has every decoder, and servers should reach only these.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_TGA
#define STBI_ONLY_BMP
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_FAILURE_STRINGS
#define STBI_ASSERT(condition)
// Zeroed, because a truncated TGA leaves the rest of its pixels unwritten.
#define STBI_MALLOC(size) std::calloc(size, 1)
// A tiny PNG's stream may inflate without end. The largest honest one has 8 bytes a pixel.
#define STBI_REALLOC(block, size) ((size) > 9U * welkin::media::max_image_pixels ? nullptr : std::realloc(block, size))
#define STBI_FREE(block) std::free(block)
#include <stb_image.h>

namespace welkin::media {

void check_image_size(glm::ivec2 size) {
    if (size.x <= 0 || size.y <= 0)
        throw wire::FormatError(fmt::format("an image of {}x{} is empty", size.x, size.y));
    if (size.x > max_image_side || size.y > max_image_side || size.x * size.y > max_image_pixels)
        throw wire::FormatError(fmt::format("an image of {}x{} is past the limit of {} a side and {} pixels", size.x,
                                            size.y, max_image_side, max_image_pixels));
}

Image decode_image(std::string_view bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int length = static_cast<int>(std::min<std::size_t>(bytes.size(), INT_MAX));
    glm::ivec2 size;
    if (stbi_info_from_memory(data, length, &size.x, &size.y, nullptr) == 0)
        throw wire::FormatError("not a PNG, JPEG, TGA or BMP image");
    // A BMP whose rows run downwards states a negative height.
    check_image_size({size.x, size.y < 0 ? -std::max(size.y, -INT_MAX) : size.y});

    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data, length, &size.x, &size.y, nullptr, 4), stbi_image_free);
    if (!pixels)
        throw wire::FormatError("the image is damaged or cut short");
    Image image(size);
    std::memcpy(&image.pixels.front().r, pixels.get(), image.pixels.size() * sizeof(Pixel));
    return image;
}

std::string encode_png(const Image& image) {
    std::string png;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
    };
    stbi_write_png_to_func(append, &png, image.size.x, image.size.y, 4, image.pixels.data(), 0);
    return png;
}

} // namespace welkin::media
