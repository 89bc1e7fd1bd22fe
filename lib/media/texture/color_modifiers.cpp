#include "media/texture/modifiers.h"

#include <glm/vec3.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace welkin::media::texture {
namespace {

/// Replaces red, green and blue with change(value, channel).
template <typename Change>
void change_rgb(Image& image, Change change) {
    for (Pixel& pixel : image.pixels)
        pixel = Pixel(change(pixel.r, 0), change(pixel.g, 1), change(pixel.b, 2), pixel.a);
}

/// For values that aren't negative.
int rounded(float value) {
    return static_cast<int>(value + 0.5F); // NOLINT(bugprone-incorrect-roundings): Luanti's pixels depend on it
}

void brighten(Image& image, Arguments, Builder&) {
    change_rgb(image, [](int value, int) { return (value + 255) / 2; });
}

void no_alpha(Image& image, Arguments, Builder&) {
    for (Pixel& pixel : image.pixels)
        pixel.a = 255;
}

void make_alpha(Image& image, Arguments arguments, Builder&) {
    const glm::ivec3 key{arguments.integer(','), arguments.integer(','), arguments.integer()};
    for (Pixel& pixel : image.pixels)
        if (glm::ivec3(pixel) == key)
            pixel.a = 0;
}

void opacity(Image& image, Arguments arguments, Builder&) {
    const int ratio = arguments.clamped(0, 255);
    for (Pixel& pixel : image.pixels)
        pixel.a = pixel.a * ratio / 255;
}

void invert(Image& image, Arguments arguments, Builder&) {
    const auto bits = [&](char channel) { return arguments.rest().find(channel) == std::string_view::npos ? 0 : 255; };
    const Pixel flipped(bits('r'), bits('g'), bits('b'), bits('a'));
    for (Pixel& pixel : image.pixels)
        pixel ^= flipped;
}

void multiply(Image& image, Arguments arguments, Builder&) {
    change_rgb(image, [color = arguments.color()](int value, int i) { return value * color[i] / 255; });
}

void screen(Image& image, Arguments arguments, Builder&) {
    change_rgb(image,
               [color = arguments.color()](int value, int i) { return 255 - (255 - value) * (255 - color[i]) / 255; });
}

void colorize(Image& image, Arguments arguments, Builder&) {
    const Pixel color = arguments.color();
    const std::string_view option = arguments.text();
    const bool has_ratio = !option.empty() && option.find_first_not_of("0123456789") == std::string_view::npos;
    const float share = (has_ratio ? Arguments(option).clamped(0, 255) : color.a) / 255.0F;
    // Luanti honours "alpha" only for opaque colours.
    const int channels = option == "alpha" && color.a == 255 ? 3 : 4;
    for (Pixel& pixel : image.pixels)
        if (pixel.a > 0)
            for (int i = 0; i < channels; ++i)
                pixel[i] = rounded(pixel[i] * (1 - share) + color[i] * share);
}

/// A straight line through mid grey. Brightness flattens it towards white or black; contrast then turns it.
void contrast(Image& image, Arguments arguments, Builder&) {
    constexpr float middle = 127.5F;
    const float turn = arguments.clamped(-127, 127) / 128.0F;
    const int brightness = arguments.clamped(-127, 127);

    const float angle = std::atan(1 - std::abs(brightness) / 127.0F);
    const double room = turn > 0 ? std::numbers::pi / 2 - angle : angle;
    const float slope = std::tan(static_cast<float>(angle + turn * room));
    const float shift = brightness * middle / 127;
    const float offset = (slope > 1 ? middle - slope * (middle - shift) : middle - slope * middle + shift) + 0.5F;
    change_rgb(image, [=](int value, int) { return std::clamp(static_cast<int>(slope * value + offset), 0, 255); });
}

/// In degrees and percent.
struct Hsl {
    float hue = 0;
    float saturation = 0;
    float lightness = 0;
};

Hsl to_hsl(Pixel pixel) {
    const glm::vec3 rgb = glm::vec3(pixel) * (1 / 255.0F);
    const auto [low, high] = std::minmax({rgb.r, rgb.g, rgb.b});
    const float lightness = (high + low) * 50;
    const float chroma = high - low;
    if (chroma == 0)
        return {0, 0, lightness};
    const int top = high == rgb.r ? 0 : high == rgb.g ? 1 : 2;
    const float hue = (2 * top + (rgb[(top + 1) % 3] - rgb[(top + 2) % 3]) / chroma) * 60;
    return {hue < 0 ? hue + 360 : hue, chroma / (lightness > 50 ? 2 - high - low : high + low) * 100, lightness};
}

Pixel to_pixel(Hsl color, int alpha) {
    const float lightness = color.lightness / 100;
    const float high = lightness + (color.lightness > 50 ? 1 - lightness : lightness) * (color.saturation / 100);
    const float low = 2 * lightness - high;
    const float hue = std::fmod(color.hue, 360.0F);
    const auto channel = [&, turns = (hue < 0 ? hue + 360 : hue) / 360](float phase) {
        float at = turns + phase;
        at += at < 0 ? 1 : at > 1 ? -1 : 0;
        const float ramp = std::max(at < 0.5F ? at : 2 / 3.0F - at, 0.0F);
        return rounded((at >= 1 / 6.0F && at < 0.5F ? high : low + (high - low) * ramp * 6) * 255);
    };
    return {channel(1 / 3.0F), channel(0), channel(-1 / 3.0F), alpha};
}

/// Moves a lightness towards `white` or, by a negative amount, towards 0.
float lighten(float lightness, float amount, float white) {
    return amount < 0 ? lightness * (amount + 1) : lightness + amount * (white - lightness);
}

void shift_hsl(Image& image, Arguments arguments, Builder&) {
    const int hue = arguments.clamped(-180, 360);
    const float saturation = arguments.clamped(-100, 1000) / 100.0F + 1;
    const float lightness = arguments.clamped(-100, 100) / 100.0F;
    for (Pixel& pixel : image.pixels) {
        const Hsl old = to_hsl(pixel);
        pixel = to_pixel(
            {old.hue + hue, std::min(old.saturation * saturation, 100.0F), lighten(old.lightness, lightness, 100)},
            pixel.a);
    }
}

/// As in Luanti, the result is opaque.
void colorize_hsl(Image& image, Arguments arguments, Builder&) {
    const float hue = arguments.clamped(-180, 360);
    const float saturation = arguments.at_end() ? 50 : arguments.clamped(0, 100);
    const float lightness = arguments.clamped(-100, 100) / 100.0F;
    for (Pixel& pixel : image.pixels) {
        const float luma = (0.3F * pixel.r + 0.59F * pixel.g + 0.11F * pixel.b) / 255;
        pixel = to_pixel({hue, saturation, lighten(luma, lightness, 1) * 100}, 255);
    }
}

/// Luanti adds this itself before it uploads a texture. Here, filtering is the renderer's business.
void apply_filters(Image&, Arguments, Builder&) {}

constexpr Modifier table[] = {
    {"[multiply:", multiply},
    {"[colorize:", colorize, 2},
    {"[opacity:", opacity},
    {"[brighten", brighten},
    {"[noalpha", no_alpha},
    {"[makealpha:", make_alpha},
    {"[invert:", invert},
    {"[screen:", screen},
    {"[contrast:", contrast, 2},
    {"[hsl:", shift_hsl, 6},
    {"[colorizehsl:", colorize_hsl, 6},
    {"[applyfiltersformesh", apply_filters, 0},
};

} // namespace

std::span<const Modifier> color_modifiers() {
    return table;
}

} // namespace welkin::media::texture
