#include "media/ascii.h"
#include "media/texture/modifiers.h"
#include "media/texture/raster.h"
#include "wire/format_error.h"

#include <glm/vec3.hpp>

#include <algorithm>
#include <array>
#include <bit>

namespace welkin::media::texture {
namespace {

/// A mirroring from left to right, and then quarter turns anticlockwise.
struct Orientation {
    bool mirrored = false;
    int turns = 0;

    /// Takes the number that `[transform` gives it: the turns, plus 4 if mirrored.
    void append(int code) {
        const bool mirrors = code >= 4;
        turns = (code + (mirrors ? 4 - turns : turns)) % 4;
        mirrored ^= mirrors;
    }
};

/// Reads names and digits until something else comes.
Orientation parse_orientation(std::string_view text) {
    using Word = std::pair<std::string_view, int>;
    static constexpr Word words[] = {{"i", 0}, {"r90", 1}, {"r180", 2}, {"r270", 3}, {"fx", 4}, {"fy", 6}, {"0", 0},
                                     {"1", 1}, {"2", 2},   {"3", 3},    {"4", 4},    {"5", 5},  {"6", 6},  {"7", 7}};
    Orientation orientation;
    while (true) {
        const Word* word = std::ranges::find_if(words, [&](const Word& next) { return text.starts_with(next.first); });
        if (word == std::end(words))
            return orientation;
        orientation.append(word->second);
        text.remove_prefix(word->first.size());
    }
}

void transform(Image& image, Arguments arguments, Builder& builder) {
    const auto [mirrored, turns] = parse_orientation(lowercase(arguments.rest()));
    const bool sideways = turns % 2 == 1;
    const bool from_right = (turns == 1 || turns == 2) != mirrored;
    const bool from_bottom = turns >= 2;

    Image result = builder.allocate(sideways ? glm::ivec2(image.size.y, image.size.x) : image.size);
    for (int y = 0; y < image.size.y; ++y) {
        const int v = from_bottom ? image.size.y - 1 - y : y;
        for (int x = 0; x < image.size.x; ++x) {
            const int u = from_right ? image.size.x - 1 - x : x;
            (sideways ? result.at(v, u) : result.at(u, v)) = image.at(x, y);
        }
    }
    image = std::move(result);
}

void resize(Image& image, Arguments arguments, Builder& builder) {
    arguments.text();
    const glm::ivec2 size = arguments.pair('x');
    check_image_size(size);
    builder.spend(size.x * size.y);
    image = scaled(image, size);
}

Image cell_of(const Image& image, glm::ivec2 grid, glm::ivec2 cell) {
    const glm::ivec2 size(std::max(image.size.x / grid.x, 1), std::max(image.size.y / grid.y, 1));
    return cropped(image, cell * size, size);
}

void vertical_frame(Image& image, Arguments arguments, Builder& builder) {
    const int count = arguments.integer();
    const int index = arguments.integer();
    if (count <= 0)
        builder.report("[verticalframe", "needs at least one frame");
    else
        image = cell_of(image, {1, count}, {0, index < 0 || index >= count ? count - 1 : index});
}

void sheet(Image& image, Arguments arguments, Builder&) {
    const glm::ivec2 grid = arguments.pair('x');
    const glm::ivec2 cell = arguments.pair(',');
    if (cell.x < 0 || cell.y < 0 || cell.x >= grid.x || cell.y >= grid.y)
        throw wire::FormatError("the tile is outside the sheet");
    image = cell_of(image, grid, cell);
}

/// How one face of an isometric cube is drawn: every texel becomes a small rhombus.
struct CubeFace {
    /// Out of 256.
    int light;
    /// Where the first texel goes, and the steps to the next one across and down.
    glm::ivec2 origin, across, down;
    /// For each row of the rhombus, its first column and the one after its last.
    std::array<glm::ivec2, 6> rows;
};

void draw_face(Image& cube, const Image& texels, const CubeFace& face) {
    for (int v = 0; v < texels.size.y; ++v) {
        for (int u = 0; u < texels.size.x; ++u) {
            const Pixel& texel = texels.at(u, v);
            const Pixel lit(glm::ivec3(texel) * face.light / 256, texel.a);
            glm::ivec2 at = face.origin + u * face.across + v * face.down;
            for (const glm::ivec2& row : face.rows)
                std::fill_n(&cube.at(at.x + row[0], at.y++), row[1] - row[0], lit);
        }
    }
}

void inventory_cube(Image& image, Arguments arguments, Builder& builder) {
    if (!image.pixels.empty())
        throw wire::FormatError("must come first");
    arguments.text('{');
    std::array<Image, 3> textures;
    unsigned longest = 0;
    for (Image& texture : textures) {
        std::string expression(arguments.text('{'));
        std::ranges::replace(expression, '&', '^');
        texture = builder.nested(expression);
        longest = std::max<unsigned>(longest, std::max(texture.size.x, texture.size.y));
    }

    const int side = std::clamp<int>(std::bit_ceil(longest), 4, 64);
    const int left = side / 2;
    const int middle = left + 4 * side;
    const std::array<CubeFace, 3> faces{{
        {256, {middle - 4, 0}, {4, 2}, {-4, 2}, {{{2, 6}, {0, 8}, {2, 6}}}},
        {214, {left, 2 * side}, {4, 2}, {0, 5}, {{{0, 2}, {0, 4}, {0, 4}, {0, 4}, {0, 4}, {2, 4}}}},
        {171, {middle, 4 * side - 2}, {4, -2}, {0, 5}, {{{2, 4}, {0, 4}, {0, 4}, {0, 4}, {0, 4}, {0, 2}}}},
    }};
    image = builder.allocate(glm::ivec2(9 * side));
    for (std::size_t i = 0; i < faces.size(); ++i)
        draw_face(image, scaled(textures[i], {side, side}), faces[i]);
}

constexpr Modifier table[] = {
    {"[transform", transform},
    {"[resize", resize, 0},
    {"[verticalframe:", vertical_frame},
    {"[sheet:", sheet},
    {"[inventorycube", inventory_cube, 0, Base::optional},
};

} // namespace

std::span<const Modifier> shape_modifiers() {
    return table;
}

} // namespace welkin::media::texture
