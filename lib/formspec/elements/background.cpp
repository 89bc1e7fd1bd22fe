#include "formspec/elements/kinds.h"

namespace welkin::formspec {
namespace {

class Background : public Element {
public:
    Background(Setup setup, Texture texture, const paint::Rect& middle, std::optional<glm::vec2> overhang)
        : Element(std::move(setup), Role::surface, Layer::background), texture_(std::move(texture)), middle_(middle),
          overhang_(overhang) {
        is_clipped = false;
    }

    paint::Rect bounds() const override {
        const paint::Rect& page = form().page().rect;
        return overhang_ ? paint::Rect{page.min - *overhang_, page.max + *overhang_} : rect;
    }
    void paint(paint::List& list) override { texture_.paint(list, host(), bounds(), middle_); }

private:
    Texture texture_;
    paint::Rect middle_;
    /// Beyond the form's edges, if it fills the form.
    std::optional<glm::vec2> overhang_;
};

} // namespace

void read_background(Builder& builder, const Tag& tag) {
    const paint::Rect area = builder.area(tag[0], tag[1], Legacy::background);
    std::optional<glm::vec2> overhang;
    if (is_yes(tag[3]))
        overhang = builder.grid().is_real ? -area.min : whole(to_pair(tag[0]));
    Background& background = builder.add<Background>({}, overhang ? paint::Rect{} : area, {}, Texture(tag.text(2)),
                                                     to_insets(tag[4]).value_or(paint::Rect{}), overhang);
    background.container = nullptr; // It belongs to the form, even inside a scroll container.
}

} // namespace welkin::formspec
