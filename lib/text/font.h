#pragma once

#include "paint/list.h"

#include <memory>
#include <string_view>

namespace welkin::text {

class Face;
struct GlyphStore;

/// A typeface at one size in pixels, with the stock client's metrics. Comes from Fonts.
class Font {
public:
    struct Shadow {
        int offset = 0;
        int alpha = 0;
    };
    Font(std::shared_ptr<Face> face, std::shared_ptr<Face> fallback, int pixels, Shadow shadow,
         std::shared_ptr<GlyphStore> store);
    ~Font();

    float line_height() const { return line_height_; }
    /// From the top of a line down to its baseline.
    float ascent() const { return ascent_; }
    float advance(char32_t character) const;
    float kerning(char32_t left, char32_t right) const;
    /// Of one line of UTF-8 with no escapes.
    float width(std::string_view line) const;

    /// Paints one character with its shadow. `pen` is at the top of the line, on a whole pixel.
    void paint(paint::List& list, char32_t character, glm::vec2 pen, paint::Color color) const;

private:
    struct Glyphs;
    std::unique_ptr<Glyphs> glyphs_;
    float line_height_ = 0;
    float ascent_ = 0;
};

} // namespace welkin::text
