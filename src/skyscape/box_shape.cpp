#include "skyscape/shape_builder.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace welkin::skyscape {
namespace {

using media::Pixel;
using render::Coverage;
using render::SkyPart;

/// Past this many, a texture is cheaper than their triangles.
constexpr std::size_t max_bands = 16;

/// As seen from inside.
struct Face {
    glm::vec3 center;
    glm::vec3 right;
    glm::vec3 up;
};
constexpr int top = 0;
constexpr int bottom = 1;
constexpr int first_side = 2;
constexpr std::array<Face, 6> faces{{
    {{0, 1, 0}, {0, 0, -1}, {-1, 0, 0}},
    {{0, -1, 0}, {0, 0, -1}, {1, 0, 0}},
    {{1, 0, 0}, {0, 0, -1}, {0, 1, 0}},
    {{-1, 0, 0}, {0, 0, 1}, {0, 1, 0}},
    {{0, 0, -1}, {-1, 0, 0}, {0, 1, 0}},
    {{0, 0, 1}, {1, 0, 0}, {0, 1, 0}},
}};

/// The strip of a face between two values of v, with its colour at each if it has no texture.
struct Band {
    SkyPart paint;
    float from = 0;
    float to = 1;
    glm::vec4 from_color{255};
    glm::vec4 to_color{255};
};

std::span<const Pixel> rows_of(const media::Image& image, int first, int end) {
    return std::span(image.pixels).subspan(first * image.size.x, (end - first) * image.size.x);
}

float v_of(const media::Image& image, float row) {
    return row / static_cast<float>(image.size.y);
}

bool has_plain_rows(const media::Image& image) {
    for (int y = 0; y < image.size.y; ++y)
        if (std::ranges::count(rows_of(image, y, y + 1), image.at(0, y)) != image.size.x)
            return false;
    return true;
}

/// Whether the rows in between lie on the line through these two, but for their rounding to 8 bits.
bool is_even_ramp(const media::Image& image, int first, int last) {
    const glm::vec4 from = image.at(0, first);
    const glm::vec4 to = image.at(0, last);
    const float tolerance = from == to ? 0 : 1;
    for (int y = first + 1; y < last; ++y) {
        const float share = static_cast<float>(y - first) / static_cast<float>(last - first);
        const glm::vec4 error = glm::abs(from + (to - from) * share - glm::vec4(image.at(0, y)));
        if (std::max({error.r, error.g, error.b, error.a}) > tolerance)
            return false;
    }
    return true;
}

void add_band(std::vector<Band>& bands, int slot, float to, Pixel from_color, Pixel to_color) {
    SkyPart paint{.coverage = coverage_of(std::array{from_color, to_color}), .slot = slot};
    if (from_color == to_color)
        paint.fill = from_color;
    if (paint.fill && !bands.empty() && bands.back().paint.fill == paint.fill)
        bands.back().to = to;
    else
        bands.push_back({paint, bands.empty() ? 0 : bands.back().to, to, from_color, to_color});
}

/// An image that changes only from row to row needs no texture: vertex colours can do the filter's work.
std::vector<Band> untextured_bands(const media::Image& image, int slot, bool linear_filter) {
    std::vector<Band> bands;
    const int last = image.size.y - 1;
    if (!linear_filter) {
        for (int y = 0; y <= last; ++y)
            add_band(bands, slot, v_of(image, y + 1.0F), image.at(0, y), image.at(0, y));
        return bands;
    }
    add_band(bands, slot, v_of(image, 0.5F), image.at(0, 0), image.at(0, 0));
    for (int first = 0, end = last; first < last && bands.size() <= max_bands; first = std::exchange(end, last)) {
        while (!is_even_ramp(image, first, end))
            --end;
        add_band(bands, slot, v_of(image, end + 0.5F), image.at(0, first), image.at(0, end));
    }
    add_band(bands, slot, 1, image.at(0, last), image.at(0, last));
    return bands;
}

/// Parts the blank rows at the top and bottom from the rest, leaving one for the filter to fade into.
std::vector<Band> trimmed_bands(const SkyPart& paint) {
    const media::Image& image = *paint.texture;
    const auto is_blank = [&](int y) { return coverage_of(rows_of(image, y, y + 1)) == Coverage::blank; };
    int first = 0;
    int end = image.size.y;
    while (is_blank(first) && is_blank(first + 1))
        ++first;
    while (is_blank(end - 1) && is_blank(end - 2))
        --end;
    const SkyPart blank{.fill = Pixel(0), .coverage = Coverage::blank, .slot = paint.slot};
    const float from = v_of(image, first);
    const float to = v_of(image, end);
    return {{blank, 0, from}, {paint, from, to}, {blank, to, 1}};
}

/// Whether shading its ends and interpolating is the same as shading each pixel.
bool shades_linearly(const Band& band, sky::Blending blending) {
    return band.from_color.a == band.to_color.a || blending == sky::Blending::opaque ||
           (glm::vec3(band.from_color) == glm::vec3(band.to_color) && blending != sky::Blending::alpha_test);
}

std::vector<Band> bands_of(const Paints& paints, int face) {
    const SkyPart whole = part_for(paints.images.empty() ? nullptr : paints.images[face], face);
    if (!whole.texture || face < first_side || paints.is_sheet())
        return {{whole}};
    if (has_plain_rows(*whole.texture)) {
        std::vector<Band> bands = untextured_bands(*whole.texture, face, paints.linear_filter);
        const auto is_linear = [&](const Band& band) { return shades_linearly(band, paints.blending); };
        if (bands.size() <= max_bands && std::ranges::all_of(bands, is_linear))
            return bands;
    }
    return whole.coverage == Coverage::partial && !paints.ignores_alpha() ? trimmed_bands(whole)
                                                                          : std::vector<Band>{{whole}};
}

void add_strip(ShapeBuilder& builder, const Face& face, const Band& band, float from, float to) {
    const auto corner = [&](float u, float v) {
        const glm::vec4 color = glm::mix(band.from_color, band.to_color, (v - band.from) / (band.to - band.from));
        return render::SkyVertex{
            face.center + face.right * (2 * u - 1) + face.up * (1 - 2 * v), {u, v}, glm::round(color)};
    };
    builder.add(band.paint, {corner(0, from), corner(1, from), corner(1, to), corner(0, to)});
}

} // namespace

render::SkyShape box_shape(const Paints& paints) {
    // All sides are cut at the same heights: a corner in the middle of a neighbour's edge would leave pinholes.
    std::array<std::vector<Band>, 6> bands;
    std::set<float> cuts;
    float lowest_gap = 0;
    for (int face = 0; face < 6; ++face) {
        bands[face] = bands_of(paints, face);
        for (const Band& band : bands[face]) {
            cuts.insert({band.from, band.to});
            if (face != top && band.paint.coverage != Coverage::solid)
                lowest_gap = std::max(lowest_gap, band.to);
        }
    }

    ShapeBuilder builder(render::SkyShape::Kind::box);
    for (const int face : {top, bottom})
        add_strip(builder, faces[face], bands[face].front(), 0, 1);
    for (int face = first_side; face < 6; ++face)
        for (const Band& band : bands[face])
            for (auto cut = cuts.find(band.from); *cut < band.to; ++cut)
                add_strip(builder, faces[face], band, *cut, *std::next(cut));

    render::SkyShape shape = builder.finish();
    if (lowest_gap < 1)
        shape.solid_below = 1 - 2 * lowest_gap;
    return shape;
}

} // namespace welkin::skyscape
