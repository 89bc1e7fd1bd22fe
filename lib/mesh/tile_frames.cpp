#include "mesh/tile_frames.h"

#include <glm/common.hpp>
#include <glm/vec4.hpp>

#include <algorithm>

namespace welkin::mesh {
namespace {

using content::Animation;
using media::Image;

template <typename Texel>
Image make_image(glm::ivec2 size, Texel texel) {
    Image image(size);
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x)
            image.at(x, y) = texel(x, y);
    return image;
}

/// The mean of a rectangle's texels, with each colour weighted by its alpha unless all are clear.
media::Pixel mean_of(const Image& image, glm::ivec2 first, glm::ivec2 last) {
    first = glm::max(first, 0);
    last = glm::min(last, image.size - 1);
    glm::ivec4 plain(0);
    glm::ivec4 weighted(0);
    for (int y = first.y; y <= last.y; ++y)
        for (int x = first.x; x <= last.x; ++x) {
            const glm::ivec4 texel(image.at(x, y));
            plain += texel;
            weighted += texel * texel.a;
        }
    const int count = (last.x - first.x + 1) * (last.y - first.y + 1);
    glm::ivec4 mean = plain.a > 0 ? (weighted + plain.a / 2) / plain.a : plain / count;
    mean.a = (plain.a + count / 2) / count;
    return {mean};
}

} // namespace

TileTextures::Layer cut_frames(Image image, const Animation& animation) {
    glm::ivec2 size(0);
    if (animation.shape.x > 0 && animation.shape.y > 0)
        size = animation.kind == Animation::Kind::sheet
                   ? image.size / animation.shape
                   : glm::ivec2(image.size.x, image.size.x * animation.shape.y / animation.shape.x);
    if (size.x <= 0 || size.y <= 0 || size.y > image.size.y)
        return {{std::move(image)}};

    const bool is_sheet = animation.kind == Animation::Kind::sheet;
    const glm::ivec2 grid = is_sheet ? animation.shape : glm::ivec2(1, image.size.y / size.y);
    TileTextures::Layer layer;
    for (int frame = 0; frame < grid.x * grid.y; ++frame) {
        const glm::ivec2 corner = size * glm::ivec2(frame % grid.x, frame / grid.x);
        layer.frames.push_back(make_image(size, [&](int x, int y) { return image.at(corner.x + x, corner.y + y); }));
    }
    layer.seconds_per_frame = is_sheet ? animation.seconds : double{animation.seconds} / grid.y;
    return layer;
}

Coverage coverage_of(std::span<const Image> frames) {
    bool clear = false;
    bool solid = false;
    for (const Image& frame : frames)
        for (const media::Pixel& texel : frame.pixels) {
            if (texel.a != 0 && texel.a != 255)
                return Coverage::partial;
            (texel.a == 0 ? clear : solid) = true;
        }
    return !solid ? Coverage::empty : clear ? Coverage::holes : Coverage::solid;
}

Image resampled(const Image& image, glm::ivec2 size) {
    return make_image(size,
                      [&](int x, int y) { return image.at(x * image.size.x / size.x, y * image.size.y / size.y); });
}

void bleed_colors(Image& image) {
    // Clear texels have no weight in a mean, so this can work in place.
    for (int y = 0; y < image.size.y; ++y)
        for (int x = 0; x < image.size.x; ++x)
            if (image.at(x, y).a == 0) {
                media::Pixel color = mean_of(image, {x - 1, y - 1}, {x + 1, y + 1});
                color.a = 0;
                image.at(x, y) = color;
            }
}

Image halved(const Image& image) {
    const glm::ivec2 size = glm::max(image.size / 2, 1);
    return make_image(size, [&](int x, int y) {
        // On a side of odd length, one texel takes in three.
        return mean_of(image, glm::ivec2(x, y) * image.size / size, glm::ivec2(x + 1, y + 1) * image.size / size - 1);
    });
}

} // namespace welkin::mesh
