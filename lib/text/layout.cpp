#include "text/layout.h"

#include "text/utf8.h"

#include <cmath>

namespace welkin::text {
namespace {

/// Chinese and Japanese have no spaces to wrap at.
bool is_ideograph(char32_t c) {
    return (c >= 0x3040 && c <= 0x9fff) || (c >= 0xf900 && c <= 0xfaff) || (c >= 0x20000 && c <= 0x3ffff);
}

} // namespace

Layout::Layout(std::shared_ptr<const Font> font, const Rich& rich, float wrap_width, Align align)
    : font_(std::move(font)), colors_(rich.colors), background_(rich.background) {
    break_lines(valid_utf8(rich.text), wrap_width);
    size_ = {std::ranges::max(lines_, {}, &Line::width).width, lines_.size() * line_height()};
    if (align != Align::left)
        for (Line& line : lines_)
            line.left = std::floor((size_.x - line.width) / (align == Align::center ? 2 : 1));
}

void Layout::break_lines(std::string_view text, float wrap_width) {
    /// A line as it would be if it ended here, and where the next would start.
    struct Break {
        Line line;
        std::size_t glyphs;
        std::size_t next;
    };
    const Font& font = *font_;
    glyphs_.reserve(text.size());
    std::optional<Break> last_break;
    Line line{};
    char32_t previous = 0;
    const auto end_line = [&](const Break& at) {
        lines_.push_back(at.line);
        glyphs_.resize(at.glyphs);
        line = {at.next, at.next};
        previous = 0;
        last_break.reset();
    };

    while (line.end < text.size()) {
        std::size_t next = line.end;
        const char32_t character = next_character(text, next);
        if (character == '\n' || character == '\r') {
            end_line({line, glyphs_.size(), next + text.substr(line.end).starts_with("\r\n")});
            continue;
        }
        const Break before{line, glyphs_.size(), character == ' ' ? next : line.end};
        const bool is_first = line.end == line.begin;
        if (!is_first && (character == ' ' || is_ideograph(character)))
            last_break = before;
        const float x = std::max(line.width + font.kerning(previous, character), 0.0F);
        const float right = x + font.advance(character);
        if (wrap_width > 0 && right > wrap_width && right > line.width && !is_first) {
            end_line(last_break.value_or(before));
            continue;
        }
        glyphs_.push_back({character, static_cast<std::uint32_t>(line.end), x});
        line.end = next;
        line.width = right;
        previous = character;
    }
    lines_.push_back(line);
}

std::span<const Layout::Glyph> Layout::glyphs_of(const Line& line) const {
    return {std::ranges::lower_bound(glyphs_, line.begin, {}, &Glyph::offset),
            std::ranges::lower_bound(glyphs_, line.end, {}, &Glyph::offset)};
}

void Layout::paint(paint::List& list, glm::vec2 corner, paint::Color color, float opacity) const {
    corner = {std::floor(corner.x), std::floor(corner.y)};
    // Accents and slanted letters reach outside their boxes.
    const paint::Rect reach = list.clip().grown(line_height()).moved(-corner);
    if (list.clip().empty() || reach.within({{}, size_}).empty() || !std::isfinite(corner.x + corner.y))
        return;
    const auto first = static_cast<std::size_t>(std::max(reach.min.y / line_height(), 0.0F));
    for (std::size_t index = first; index < lines_.size() && index * line_height() < reach.max.y; ++index) {
        const Line& line = lines_[index];
        auto run = std::ranges::upper_bound(colors_, line.begin, {}, &Rich::Run::begin);
        paint::Color shown = paint::faded(run == colors_.begin() ? color : std::prev(run)->color, opacity);
        for (const Glyph& glyph : glyphs_of(line)) {
            for (; run != colors_.end() && run->begin <= glyph.offset; ++run)
                shown = paint::faded(run->color, opacity);
            const float x = line.left + glyph.x;
            if (x > reach.max.x)
                break;
            if (x >= reach.min.x)
                font_->paint(list, glyph.character, corner + glm::vec2(x, index * line_height()), shown);
        }
    }
}

std::size_t Layout::line_of(std::size_t offset) const {
    return lines_.empty() ? 0 : std::ranges::upper_bound(lines_, offset, {}, &Line::begin) - lines_.begin() - 1;
}

float Layout::x_of(const Line& line, std::size_t offset) const {
    const std::span<const Glyph> glyphs = glyphs_of(line);
    const auto glyph = std::ranges::lower_bound(glyphs, offset, {}, &Glyph::offset);
    return line.left + (glyph == glyphs.end() ? line.width : glyph->x);
}

glm::vec2 Layout::caret(std::size_t offset) const {
    const std::size_t index = line_of(offset);
    return lines_.empty() ? glm::vec2() : glm::vec2(x_of(lines_[index], offset), index * line_height());
}

std::size_t Layout::offset_at(glm::vec2 point) const {
    if (lines_.empty())
        return 0;
    const auto index =
        static_cast<std::size_t>(std::min(std::max(0.0F, point.y / line_height()), lines_.size() - 1.0F));
    const Line& line = lines_[index];
    const std::span<const Glyph> glyphs = glyphs_of(line);
    for (const Glyph& glyph : glyphs)
        if (point.x < line.left + glyph.x + font_->advance(glyph.character) / 2)
            return glyph.offset;
    // Where a word is broken, the end of this line is the start of the next.
    return line_of(line.end) == index ? line.end : glyphs.back().offset;
}

std::vector<paint::Rect> Layout::cover(std::size_t begin, std::size_t end) const {
    std::vector<paint::Rect> areas;
    for (std::size_t index = line_of(begin); begin < end && index < lines_.size() && lines_[index].begin < end;
         ++index) {
        const Line& line = lines_[index];
        const bool has_break = end > line.end && line_of(line.end) == index && index + 1 < lines_.size();
        areas.push_back({{x_of(line, begin), index * line_height()},
                         {x_of(line, end) + (has_break ? font_->advance(' ') : 0), (index + 1) * line_height()}});
    }
    return areas;
}

} // namespace welkin::text
