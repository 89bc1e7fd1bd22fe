#pragma once

#include "text/escapes.h"
#include "text/font.h"

namespace welkin::text {

enum class Align : std::uint8_t { left, center, right };

/// Text broken into lines and placed, to be kept and painted many times. Places are in pixels from its top left
/// corner, and offsets in bytes of `Rich::text`. A layout of no text has one empty line.
class Layout {
public:
    struct Line {
        std::size_t begin; ///< Its first byte.
        std::size_t end;   ///< Before the line break or the space that it was wrapped at.
        float left;
        float width;
    };

    /// Has no lines, and paints nothing.
    Layout() = default;
    /// Wraps at spaces and between ideographs, or else within the word; never if `wrap_width` is zero. Lines are
    /// aligned within the widest.
    Layout(std::shared_ptr<const Font> font, const Rich& rich, float wrap_width = 0, Align align = Align::left);

    glm::vec2 size() const { return size_; }
    float line_height() const { return font_ ? font_->line_height() : 0; }
    std::span<const Line> lines() const { return lines_; }
    const std::optional<paint::Color>& background() const { return background_; }

    /// `color` is for text that has none of its own. Only lines within the list's clip cost anything.
    void paint(paint::List& list, glm::vec2 corner, paint::Color color = paint::white, float opacity = 1) const;
    /// The corner that centres it in `area`.
    glm::vec2 centered_in(const paint::Rect& area) const { return area.center() - size_ / 2.0F; }

    std::size_t line_of(std::size_t offset) const;
    /// The top of a caret before this byte.
    glm::vec2 caret(std::size_t offset) const;
    /// Of the caret nearest to a point.
    std::size_t offset_at(glm::vec2 point) const;
    /// What a selection covers: one rectangle a line.
    std::vector<paint::Rect> cover(std::size_t begin, std::size_t end) const;

private:
    struct Glyph {
        char32_t character;
        std::uint32_t offset;
        float x; ///< From the start of its line.
    };
    std::span<const Glyph> glyphs_of(const Line& line) const;
    float x_of(const Line& line, std::size_t offset) const;
    void break_lines(std::string_view text, float wrap_width);

    std::shared_ptr<const Font> font_;
    std::vector<Glyph> glyphs_;
    std::vector<Line> lines_;
    std::vector<Rich::Run> colors_;
    std::optional<paint::Color> background_;
    glm::vec2 size_{};
};

} // namespace welkin::text
