#include "formspec/hypertext/flow.h"

#include "content/inventory.h"
#include "formspec/grid.h"

#include <cmath>
#include <utility>

namespace welkin::formspec::hypertext {
namespace {

/// Between paragraphs, and around floating pictures.
constexpr float spacing = 10;
constexpr float item_side = 80;

/// Fills in the sides that are zero, keeping the picture's shape.
glm::vec2 completed(glm::vec2 wanted, glm::vec2 natural) {
    if (wanted.x == 0 && wanted.y == 0)
        return natural;
    return whole({wanted.x > 0 ? wanted.x : natural.x * wanted.y / natural.y,
                  wanted.y > 0 ? wanted.y : natural.y * wanted.x / natural.x});
}

} // namespace

Flow::Flow(Document document, Host& host) : document_(std::move(document)), host_(host) {
    for (const Paragraph& paragraph : document_.paragraphs) {
        std::vector<Box>& boxes = paragraphs_.emplace_back();
        boxes.reserve(paragraph.pieces.size());
        for (const Piece& piece : paragraph.pieces)
            boxes.push_back(measure(piece));
    }
}

Flow::Box Flow::measure(const Piece& piece) const {
    if (piece.is_picture()) {
        glm::vec2 natural(item_side);
        if (piece.kind == Piece::Kind::image && (piece.size.x == 0 || piece.size.y == 0))
            if (const paint::Picture picture = host_.picture_now(piece.text); picture && !picture->pixels.empty())
                natural = picture->size;
        return {&piece, nullptr, completed(piece.size, natural)};
    }
    text::Fonts& fonts = host_.fonts();
    text::FontSpec spec = piece.look.font;
    spec.size = std::max((spec.size * fonts.default_size(spec.mono) + normal_size / 2) / normal_size, 1);
    std::shared_ptr<const text::Font> font = fonts.font(spec);
    const glm::vec2 size(font->width(text::strip_escapes(piece.text)), font->line_height());
    const float descent = size.y - 1 - font->ascent();
    return {&piece, std::move(font), size, descent};
}

void Flow::set_width(float width) {
    const float margin = document_.margin;
    lines_.clear();
    floats_.clear();
    height_ = 0;
    for (std::size_t index = 0; index < paragraphs_.size(); ++index) {
        height_ += index == 0 ? margin : spacing;
        for (Box& box : paragraphs_[index])
            if (box.piece->side != Float::none) {
                const float left = box.piece->side == Float::left ? margin : width - margin - box.size.x;
                box.area = paint::Rect::at({left, height_}, box.size);
                floats_.push_back(&box);
            }
        for (std::span<Box> rest = paragraphs_[index]; !rest.empty();)
            rest = rest.subspan(set_line(rest, document_.paragraphs[index].align, width));
    }
    for (const Box* box : floats_)
        height_ = std::max(height_, box->area.max.y);
    height_ += margin;
}

/// The first room between the floating pictures, at `top` or below.
Flow::Gap Flow::gap_from(float top, float width) const {
    while (true) {
        Gap gap{document_.margin, width - document_.margin, top};
        std::optional<float> first_end;
        for (const Box* box : floats_) {
            const paint::Rect taken = box->area.grown(spacing);
            if (top < taken.min.y || top > taken.max.y)
                continue;
            first_end = std::min(first_end.value_or(taken.max.y), taken.max.y);
            if (box->piece->side == Float::left)
                gap.left = std::max(gap.left, taken.max.x);
            else
                gap.right = std::min(gap.right, taken.min.x);
        }
        // Very far down, a float can no longer count single pixels.
        if (gap.left < gap.right || !first_end || *first_end + 1 <= top)
            return gap;
        top = *first_end + 1;
    }
}

/// Returns how many of the boxes it has used.
std::size_t Flow::set_line(std::span<Box> boxes, Align align, float width) {
    const auto is_space = [](const Box& box) { return box.piece->kind == Piece::Kind::space; };
    const auto flows = [](const Box& box) { return box.piece->side == Float::none; };
    const Gap gap = gap_from(height_, width);
    const float room = gap.right - gap.left;

    const std::size_t first = std::ranges::find_if_not(boxes, is_space) - boxes.begin();
    std::size_t used = 0;
    std::size_t end = first; // After the last word.
    float filled = 0;
    float length = 0;
    float height = 0;
    for (; used < boxes.size(); ++used) {
        Box& box = boxes[used];
        if (!flows(box))
            continue;
        if (filled > 0 && filled + box.size.x > room)
            break;
        box.area = {};
        height = std::max(height, box.size.y);
        filled += used >= first ? box.size.x : 0;
        if (!is_space(box)) {
            end = used + 1;
            length = filled;
        }
    }

    const std::span<Box> line = boxes.subspan(first, end - first);
    float baseline = 0;
    for (const Box& box : line)
        baseline = flows(box) ? std::max(baseline, box.size.y - box.descent) : baseline;
    const auto spaces = static_cast<float>(std::ranges::count_if(line, is_space));
    const bool stretches = align == Align::justify && used < boxes.size() && spaces > 0;
    const float stretch = stretches ? (room - length) / spaces : 0;
    float x = gap.left + std::max(room - length, 0.0F) * (align == Align::center  ? 0.5F
                                                          : align == Align::right ? 1
                                                                                  : 0);
    for (Box& box : line) {
        if (!flows(box))
            continue;
        const float top = gap.top + (box.font ? baseline + box.descent - box.size.y : 0);
        const float left = std::exchange(x, x + box.size.x + (is_space(box) ? stretch : 0));
        box.area = {{whole(left), top}, {whole(x), top + box.size.y}};
    }
    height_ = gap.top + height;
    lines_.push_back({line, gap.top, height_});
    return used;
}

std::span<const Flow::Line> Flow::lines_between(float top, float bottom) const {
    auto first = std::ranges::partition_point(lines_, [top](const Line& line) { return line.bottom <= top; });
    // Text that stands on the foot of a picture reaches into the next line.
    if (first != lines_.begin())
        --first;
    return {first,
            std::partition_point(first, lines_.end(), [bottom](const Line& line) { return line.top <= bottom; })};
}

const Action* Flow::action_at(glm::vec2 point) const {
    const auto action_of = [&](const Box& box) {
        const std::optional<std::size_t>& index = box.piece->look.action;
        return index && box.area.contains(point) ? &document_.actions[*index] : nullptr;
    };
    for (const Box* box : floats_)
        if (const Action* action = action_of(*box))
            return action;
    for (const Line& line : lines_between(point.y, point.y))
        for (const Box& box : line.boxes)
            if (const Action* action = action_of(box))
                return action;
    return nullptr;
}

void Flow::paint(paint::List& list, glm::vec2 corner, const Action* hovered) {
    for (Box* box : floats_)
        paint(list, *box, corner, hovered);
    for (const Line& line : lines_between(list.clip().min.y - corner.y, list.clip().max.y - corner.y))
        for (Box& box : line.boxes)
            if (box.piece->side == Float::none)
                paint(list, box, corner, hovered);
}

void Flow::paint(paint::List& list, Box& box, glm::vec2 corner, const Action* hovered) {
    const paint::Rect area = box.area.moved(corner);
    if (!list.shows(area))
        return;
    const Piece& piece = *box.piece;
    if (piece.kind == Piece::Kind::item)
        return host_.paint_item(list, area, content::read_item_stack(piece.text));
    if (piece.kind == Piece::Kind::image) {
        if (box.texture.empty())
            box.texture = Texture(piece.text);
        return box.texture.paint(list, host_, area);
    }

    const Look& look = piece.look;
    const paint::Color color =
        look.action && &document_.actions[*look.action] == hovered ? look.hover_color : look.color;
    if (piece.kind == Piece::Kind::word) {
        if (!box.glyphs)
            box.glyphs = std::make_unique<text::Layout>(box.font, text::parse_escapes(piece.text));
        box.glyphs->paint(list, area.min, color);
    }
    if (look.is_underlined) {
        const float middle = area.max.y - std::floor(box.descent / 2);
        const float reach = std::floor(box.descent / 8);
        list.fill({{area.min.x, middle - reach - 1}, {area.max.x, middle + reach}}, color);
    }
}

} // namespace welkin::formspec::hypertext
