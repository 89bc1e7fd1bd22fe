#include "media/texture/raster.h"

#include <algorithm>

namespace welkin::media::texture {
namespace {

/// Between two translucent pixels this is not true "over" blending, but it is what textures expect.
Pixel over(Pixel below, Pixel above) {
    const int cover = above.a;
    if (cover == 0)
        return below;
    if (cover == 255 || below.a == 0)
        return above;
    const auto mix = [cover](int from, int to) { return (from * (255 - cover) + to * cover) / 255; };
    return {mix(below.r, above.r), mix(below.g, above.g), mix(below.b, above.b),
            below.a + (255 - below.a) * cover * cover / (255 * 255)};
}

/// For each of `to` pixels along an axis, which of `from` it shows. Other than at whole multiples, the two ends are
/// pinned to each other. The running sum's rounding is part of the result.
std::vector<int> sources(int from, int to) {
    const bool whole = to % from == 0;
    const float stride = whole ? static_cast<float>(from) / to : static_cast<float>(from - 1) / std::max(to - 1, 1);
    float position = whole ? 0 : 0.5F;
    std::vector<int> indices(to);
    for (int& index : indices) {
        index = std::min(static_cast<int>(position), from - 1);
        position += stride;
    }
    return indices;
}

} // namespace

void draw_over(Image& base, const Image& top, glm::ivec2 corner) {
    const int left = std::max(corner.x, 0);
    const int width = std::min(corner.x + top.size.x, base.size.x) - left;
    const int bottom = std::min(corner.y + top.size.y, base.size.y);
    for (int y = std::max(corner.y, 0); y < bottom && width > 0; ++y) {
        Pixel* row = &base.at(left, y);
        std::transform(row, row + width, &top.at(left - corner.x, y - corner.y), row, over);
    }
}

Image scaled(const Image& image, glm::ivec2 size) {
    Image result(size);
    const std::vector<int> columns = sources(image.size.x, size.x);
    Pixel* out = result.pixels.data();
    for (const int y : sources(image.size.y, size.y)) {
        const Pixel* row = &image.at(0, y);
        for (const int x : columns)
            *out++ = row[x];
    }
    return result;
}

Image cropped(const Image& image, glm::ivec2 corner, glm::ivec2 size) {
    Image result(size);
    const int width = std::min(size.x, image.size.x - corner.x);
    const int height = std::min(size.y, image.size.y - corner.y);
    for (int y = 0; y < height && width > 0; ++y)
        std::copy_n(&image.at(corner.x, corner.y + y), width, &result.at(0, y));
    return result;
}

} // namespace welkin::media::texture
