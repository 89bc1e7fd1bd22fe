#pragma once

#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec2.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace welkin::media {

/// Red, green, blue and straight alpha, as display values.
using Pixel = glm::u8vec4;

/// Rows run from the top down.
struct Image {
    Image() = default;
    explicit Image(glm::ivec2 dimensions, Pixel fill = {}) : size(dimensions), pixels(size.x * size.y, fill) {}

    Pixel& at(int x, int y) { return pixels[y * size.x + x]; }
    const Pixel& at(int x, int y) const { return pixels[y * size.x + x]; }
    bool operator==(const Image&) const = default;

    glm::ivec2 size{};
    std::vector<Pixel> pixels;
};

// The longest side leaves room for animation strips.
inline constexpr int max_image_side = 23'000;
inline constexpr int max_image_pixels = 8192 * 4096;

/// Throws FormatError if an image of this size would be empty or past the limits.
void check_image_size(glm::ivec2 size);

/// Decodes PNG, JPEG, TGA or BMP. Throws FormatError.
Image decode_image(std::string_view bytes);
std::string encode_png(const Image& image);

} // namespace welkin::media
