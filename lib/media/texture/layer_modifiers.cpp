#include "media/texture/modifiers.h"
#include "media/texture/raster.h"
#include "wire/digest.h"
#include "wire/format_error.h"

#include <algorithm>

namespace welkin::media::texture {
namespace {

void combine(Image& image, Arguments arguments, Builder& builder) {
    arguments.text();
    const glm::ivec2 size = arguments.pair('x');
    if (image.pixels.empty())
        image = builder.allocate(size);
    while (!arguments.at_end()) {
        const glm::ivec2 corner = arguments.pair(',', '=');
        const std::string expression = arguments.expression();
        if (corner.x >= image.size.x || corner.y >= image.size.y)
            continue;
        try {
            draw_over(image, builder.nested(expression), corner);
        } catch (const wire::FormatError& error) {
            builder.report(expression, error.what());
        }
    }
}

void fill(Image& image, Arguments arguments, Builder& builder) {
    arguments.text();
    const glm::ivec2 size = arguments.pair('x');
    const bool is_placed = arguments.rest().find(',') != std::string_view::npos;
    const glm::ivec2 corner = is_placed ? arguments.pair(',') : glm::ivec2(0);
    Image patch = builder.allocate(size, arguments.color());
    if (image.pixels.empty())
        image = std::move(patch);
    else if (corner.x < 0 || corner.y < 0 || corner.x >= image.size.x || corner.y >= image.size.y)
        throw wire::FormatError("the position is outside the image");
    else
        draw_over(image, patch, corner);
}

void embedded_png(Image& image, Arguments arguments, Builder& builder) {
    const std::string bytes = wire::decode_base64(arguments.rest());
    // Paid first, since a damaged image may inflate a long way before it fails.
    constexpr int work_per_byte = 128;
    builder.spend(std::ssize(bytes) * work_per_byte);
    Image top = decode_image(bytes);
    builder.spend(std::ssize(top.pixels));
    builder.stack(image, std::move(top));
}

void low_part(Image& image, Arguments arguments, Builder& builder) {
    const int percent = arguments.clamped(0, 100);
    const Image top = builder.nested(arguments.expression());
    if (image.pixels.empty())
        image = builder.allocate(top.size);
    const glm::ivec2 corner(0, top.size.y * (100 - percent) / 100);
    draw_over(image, cropped(top, corner, top.size - corner), corner);
}

/// Replaces each pixel with mix(own, argument's), once the two images are of one size.
template <Pixel mix(Pixel, Pixel)>
void mix_with(Image& image, Arguments arguments, Builder& builder) {
    Image other = builder.nested(arguments.expression());
    builder.match_sizes(image, other);
    std::ranges::transform(image.pixels, other.pixels, image.pixels.begin(), mix);
}

Pixel mask(Pixel base, Pixel top) {
    return base & top;
}

Pixel overlay(Pixel base, Pixel top) {
    for (int i = 0; i < 3; ++i) {
        const float below = base[i] / 255.0F;
        const float above = top[i] / 255.0F;
        base[i] = (below < 0.5F ? 2 * below * above : 1 - 2 * (1 - below) * (1 - above)) * 255;
    }
    return base;
}

Pixel hard_light(Pixel base, Pixel top) {
    return overlay(top, base);
}

void crack(Image& image, Arguments arguments, Builder& builder) {
    const bool opaque_only = arguments.text().starts_with('o');
    // The optional argument is the first of three.
    Arguments third = arguments;
    third.pair(':');
    const int repeats = third.text().empty() ? 1 : arguments.clamped(0, 255);
    const int frames = arguments.clamped(1, image.size.y);
    const int frame_height = image.size.y / frames;
    const int stage = arguments.integer();
    if (stage < 0 || repeats == 0 || repeats > std::min(image.size.x, frame_height))
        return;

    const auto strip = builder.file("crack_anylength.png");
    const int side = std::min(strip->size.x, strip->size.y);
    const Image square = cropped(*strip, {0, std::min(stage, strip->size.y / side - 1) * side}, {side, side});
    const Image tile = scaled(square, glm::ivec2(image.size.x, frame_height) / repeats);

    Image cracks = builder.allocate(image.size);
    for (int y = 0; y < frames * frame_height; ++y)
        if (const int row = y % frame_height; row < tile.size.y * repeats)
            for (int x = 0; x < tile.size.x * repeats; ++x)
                if (!opaque_only || image.at(x, y).a == 255)
                    cracks.at(x, y) = tile.at(x % tile.size.x, row % tile.size.y);
    draw_over(image, cracks, {0, 0});
}

constexpr Modifier table[] = {
    {"[combine", combine, 0, Base::optional},
    {"[fill", fill, 0, Base::optional},
    {"[png:", embedded_png, 0, Base::optional},
    {"[lowpart:", low_part, 0, Base::optional},
    {"[mask:", mix_with<mask>},
    {"[overlay:", mix_with<overlay>, 2},
    {"[hardlight:", mix_with<hard_light>, 2},
    {"[crack", crack, 2},
};

} // namespace

std::span<const Modifier> layer_modifiers() {
    return table;
}

} // namespace welkin::media::texture
