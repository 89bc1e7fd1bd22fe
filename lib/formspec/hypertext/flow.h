#pragma once

#include "formspec/hypertext/markup.h"
#include "formspec/texture.h"
#include "text/layout.h"

namespace welkin::formspec::hypertext {

/// A document set in lines, around its floating pictures. Places are in pixels from its top left corner.
class Flow {
public:
    /// Measures the pieces. The host must outlive it.
    Flow(Document document, Host& host);

    void set_width(float width);
    float height() const { return height_; }
    const Document& document() const { return document_; }

    /// Null if the point is on none.
    const Action* action_at(glm::vec2 point) const;
    /// Only what is within the list's clip costs anything.
    void paint(paint::List& list, glm::vec2 corner, const Action* hovered);

private:
    struct Box {
        const Piece* piece;
        std::shared_ptr<const text::Font> font; ///< Null for a picture.
        glm::vec2 size;
        float descent;
        /// Empty for a space at the end of a line. Wider than `size` for one that is justified.
        paint::Rect area;
        // Each is made when it is first painted.
        std::unique_ptr<text::Layout> glyphs;
        Texture texture;
    };
    struct Line {
        std::span<Box> boxes;
        float top;
        float bottom;
    };
    struct Gap {
        float left;
        float right;
        float top;
    };

    Box measure(const Piece& piece) const;
    Gap gap_from(float top, float width) const;
    std::size_t set_line(std::span<Box> boxes, Align align, float width);
    std::span<const Line> lines_between(float top, float bottom) const;
    void paint(paint::List& list, Box& box, glm::vec2 corner, const Action* hovered);

    Document document_;
    Host& host_;
    std::vector<std::vector<Box>> paragraphs_;
    std::vector<Line> lines_;
    std::vector<Box*> floats_;
    float height_ = 0;
};

} // namespace welkin::formspec::hypertext
