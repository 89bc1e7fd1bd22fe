#include "formspec/elements/clickable.h"
#include "formspec/elements/kinds.h"
#include "formspec/skin.h"
#include "text/fonts.h"

#include <cmath>

namespace welkin::formspec {
namespace {

/// Between the box and its label, in pixels.
constexpr float gap = 5;

float box_side(const Screen& screen) {
    return whole(17 * screen.scale());
}

/// A column of pixels at a time, down to its corner and up again.
void paint_tick(paint::List& list, const paint::Rect& box) {
    const float width = std::round(box.width() * 0.42F);
    const float bend = std::round(width * 0.3F);
    const glm::vec2 start = whole(box.center() - glm::vec2(width / 2 - 0.5F, -width * 0.15F));
    for (int column = 0; column < static_cast<int>(width); ++column) {
        const auto x = static_cast<float>(column);
        list.fill(paint::Rect::at(start + glm::vec2(x, -std::abs(x - bend)), {1, bend + 1}), paint::white);
    }
}

class Checkbox : public Clickable {
public:
    Checkbox(Setup setup, text::Layout label, bool is_ticked)
        : Clickable(std::move(setup), Role::control), label_(std::move(label)), is_ticked_(is_ticked) {}

    void paint(paint::List& list) override {
        const float side = box_side(form().screen());
        const auto box = paint::Rect::at(rect.min + glm::vec2(0, whole((rect.height() - side) / 2)), {side, side});
        skin::paint_deep_well(list, box, is_down() ? skin::focused_field : skin::field);
        if (is_ticked_)
            paint_tick(list, box);
        label_.paint(list, rect.min + glm::vec2(side + gap, whole((rect.height() - label_.size().y) / 2)));
    }

    bool press(const Keystroke& stroke) override { return stroke.key == Key::space && Clickable::press(stroke); }

    std::optional<std::string> report(const Element* cause) override {
        if (cause != this)
            return std::nullopt;
        return is_ticked_ ? "true" : "false";
    }

    void inherit(Element& earlier, Renewal renewal) override {
        Clickable::inherit(earlier, renewal);
        if (renewal == Renewal::same_text)
            is_ticked_ = static_cast<Checkbox&>(earlier).is_ticked_;
    }

private:
    void click() override {
        is_ticked_ = !is_ticked_;
        form().submit(this);
    }

    text::Layout label_;
    bool is_ticked_;
};

} // namespace

void read_checkbox(Builder& builder, const Tag& tag) {
    const Grid& grid = builder.grid();
    text::Layout label(builder.host().fonts().font(), builder.form().rich(tag.text(2)));
    const float side = box_side(builder.form().screen());
    const float half_height = std::ceil(std::max(label.size().y, side) / 2);
    const glm::vec2 left = grid.corner(to_pair(tag[0])) + glm::vec2(0, grid.is_real ? 0 : whole(grid.slot / 2));
    const paint::Rect area{left - glm::vec2(0, half_height),
                           left + glm::vec2(side + gap + label.size().x + 2, half_height)};
    builder.add<Checkbox>(tag[1], area, builder.style(tag.type, tag[1]), std::move(label), tag[3] == "true");
}

} // namespace welkin::formspec
