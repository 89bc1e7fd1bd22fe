#include "text/font.h"

#include "text/face.h"
#include "text/glyph_store.h"
#include "text/utf8.h"

#include <glm/vec3.hpp>

#include <unordered_map>

namespace welkin::text {
namespace {

/// Controls, joiners, marks of direction and variation selectors.
bool is_invisible(char32_t c) {
    return c < ' ' || (c >= 0x7f && c < 0xa0) || (c >= 0x200b && c <= 0x200f) || (c >= 0x2028 && c <= 0x202e) ||
           (c >= 0xfe00 && c <= 0xfe0f) || c == 0xfeff;
}

/// White on black, so that a tint colours the glyph alone. One quad then draws both, and on software GL text costs by
/// the quad.
paint::Picture with_shadow(const paint::Picture& glyph, Font::Shadow shadow) {
    if (!glyph || shadow.offset <= 0)
        return glyph;
    const auto coverage = [&](int x, int y) {
        return x >= 0 && y >= 0 && x < glyph->size.x && y < glyph->size.y ? glyph->at(x, y).a / 255.0F : 0;
    };
    auto image = std::make_shared<media::Image>(glyph->size + shadow.offset);
    for (int y = 0; y < image->size.y; ++y)
        for (int x = 0; x < image->size.x; ++x) {
            const float ink = coverage(x, y);
            const float shade = coverage(x - shadow.offset, y - shadow.offset) * shadow.alpha / 255;
            if (const float alpha = ink + shade * (1 - ink); alpha > 0)
                image->at(x, y) = {glm::vec3(255 * ink / alpha + 0.5F), 255 * alpha + 0.5F};
        }
    return image;
}

} // namespace

struct Font::Glyphs {
    struct Glyph {
        Face* face = nullptr;
        unsigned index = 0;
        float advance = 0;
        bool is_blank = false;
        glm::vec2 offset{};
        std::weak_ptr<const media::Image> picture;
    };
    static constexpr std::size_t ascii = 128;
    static constexpr std::int16_t unknown = INT16_MAX;
    static constexpr std::size_t max_others = 16384;

    Glyph load(char32_t character) const {
        if (is_invisible(character))
            return {face.get(), 0, character == '\t' ? 1.0F * face->advance(face->glyph_of(' '), size) : 0, true};
        Face* source = face->glyph_of(character) == 0 && fallback && fallback->glyph_of(character) != 0 ? fallback.get()
                                                                                                        : face.get();
        const unsigned index = source->glyph_of(character);
        return {source, index, static_cast<float>(source->advance(index, size))};
    }

    Glyph& find(char32_t character) {
        if (character >= ascii && others.size() >= max_others)
            others.clear();
        Glyph& glyph = character < ascii ? common[character] : others[character];
        if (!glyph.face)
            glyph = load(character);
        return glyph;
    }

    int kerning(char32_t left, char32_t right) const {
        return face->kerning(face->glyph_of(left), face->glyph_of(right), size);
    }

    /// Null if it is blank, or too many have been drawn in this frame.
    paint::Picture picture_of(Glyph& glyph) const {
        if (paint::Picture picture = glyph.picture.lock(); picture || glyph.is_blank || store->is_full())
            return picture;
        const auto [bare, offset] = glyph.face->draw(glyph.index, size);
        paint::Picture picture = with_shadow(bare, shadow);
        glyph.is_blank = !picture;
        glyph.offset = offset;
        glyph.picture = picture;
        if (picture) {
            store->pictures.push_back(picture);
            store->pixels += picture->pixels.size() + 64;
        }
        return picture;
    }

    std::shared_ptr<Face> face;
    std::shared_ptr<Face> fallback;
    int size;
    Shadow shadow;
    std::shared_ptr<GlyphStore> store;
    std::array<Glyph, ascii> common{};
    std::unordered_map<char32_t, Glyph> others;
    std::vector<std::int16_t> common_kerning = std::vector(ascii * ascii, unknown);
};

Font::Font(std::shared_ptr<Face> face, std::shared_ptr<Face> fallback, int pixels, Shadow shadow,
           std::shared_ptr<GlyphStore> store)
    : glyphs_(new Glyphs{std::move(face), std::move(fallback), pixels, shadow, std::move(store)}) {
    const Face::Metrics metrics = glyphs_->face->metrics(pixels);
    line_height_ = metrics.line_height;
    ascent_ = metrics.ascent;
}

Font::~Font() = default;

float Font::advance(char32_t character) const {
    return glyphs_->find(character).advance;
}

float Font::kerning(char32_t left, char32_t right) const {
    if (left >= Glyphs::ascii || right >= Glyphs::ascii)
        return glyphs_->kerning(left, right);
    std::int16_t& known = glyphs_->common_kerning[left * Glyphs::ascii + right];
    if (known == Glyphs::unknown)
        known = static_cast<std::int16_t>(glyphs_->kerning(left, right));
    return known;
}

float Font::width(std::string_view line) const {
    const std::string text = valid_utf8(line);
    float width = 0;
    char32_t previous = 0;
    for (std::size_t at = 0; at < text.size();) {
        const char32_t character = next_character(text, at);
        width += kerning(previous, character) + advance(character);
        previous = character;
    }
    return width;
}

void Font::paint(paint::List& list, char32_t character, glm::vec2 pen, paint::Color color) const {
    Glyphs::Glyph& glyph = glyphs_->find(character);
    if (const paint::Picture picture = glyphs_->picture_of(glyph))
        list.picture(paint::Rect::at(pen + glyph.offset + glm::vec2(0, ascent_), picture->size), picture, color);
}

} // namespace welkin::text
