#include "text/field.h"
#include "formspec/elements/button.h"
#include "formspec/elements/kinds.h"
#include "formspec/elements/label.h"
#include "formspec/header.h"
#include "formspec/scrollbar.h"
#include "formspec/skin.h"
#include "text/fonts.h"

#include <cmath>
#include <utility>

namespace welkin::formspec {
namespace {

/// One line, a password or a text area.
class TextBox : public Element {
public:
    TextBox(Setup setup, const text::Field::Options& options, std::string marked, const Style& style)
        : Element(std::move(setup), Role::text), options_(options), field_(options), font_(style.font(host().fonts())),
          color_(style.color("textcolor", paint::white)), has_border_(style.flag("border", true)), bar_(form()),
          marked_(std::move(marked)) {
        // Without its colours, which games don't expect here: the white that ends one is unreadable on a light form.
        field_.set_text(form().rich(marked_).text);
        given_ = known_to_server_ = field_.text();
    }

    void paint(paint::List& list) override {
        place();
        const paint::Clip within(list, rect);
        if (has_border_ && !options_.read_only)
            skin::paint_deep_well(list, rect,
                                  is_multiline() ? skin::text_area
                                  : is_focused() ? skin::focused_field
                                                 : skin::field);
        const bool caret_is_lit = !options_.read_only && std::fmod(form().time() - blink_start_, 0.7) < 0.35;
        field_.paint(list, {.text = color_}, is_focused(), caret_is_lit);
        if (bar_.can_scroll())
            bar_.paint(list);
    }

    void advance(double seconds) override {
        const std::pair caret(field_.editor().caret(), is_focused());
        if (std::exchange(last_caret_, caret) != caret)
            blink_start_ = form().time();
        scroll_with_bar([&] { return bar_.advance(seconds), true; });
    }

    bool point(const Pointer& pointer) override {
        place();
        if (bar_.can_scroll() && !is_selecting_ && scroll_with_bar([&] { return bar_.point(pointer); }))
            return true;
        if (pointer.is_left_press()) {
            field_.click(pointer.position, pointer.clicks, pointer.shift);
            return is_selecting_ = true;
        }
        if (pointer.kind == Pointer::Kind::move && is_selecting_)
            field_.drag(pointer.position);
        return pointer.is_left_release() && std::exchange(is_selecting_, false);
    }

    bool press(const Keystroke& stroke) override {
        if (stroke.key != Key::enter || is_multiline())
            return false;
        const auto& closes = form().page().closes_on_enter;
        const auto rule = closes.find(name);
        form().submit(nullptr, rule == closes.end() || rule->second ? Form::Closing::if_allowed : Form::Closing::no,
                      {{"key_enter", "true"}, {"key_enter_field", name}});
        return true;
    }

    bool takes_letters() const override { return !options_.read_only; }
    text::Field* edited_text() override {
        place();
        return &field_;
    }

    Cursor cursor() const override {
        return bar_.can_scroll() && bar_.area().contains(form().pointer()) ? Cursor::arrow : Cursor::text;
    }

    std::optional<std::string> report(const Element*) override {
        if (options_.read_only)
            return std::nullopt;
        known_to_server_ = field_.text();
        return known_to_server_ == given_ ? marked_ : known_to_server_;
    }

    /// Typing that the server hasn't seen survives, unless the server has other text for the field.
    void inherit(Element& earlier, Renewal renewal) override {
        auto& before = static_cast<TextBox&>(earlier);
        if (options_.password != before.options_.password || is_multiline() != before.is_multiline())
            return;
        const std::string& typed = before.field_.text();
        const bool server_has_nothing_new = given_ == before.given_ || given_ == before.known_to_server_;
        const bool is_unsent = renewal == Renewal::same_text || typed != before.known_to_server_;
        if (given_ != typed && !(server_has_nothing_new && is_unsent))
            return;
        known_to_server_ = std::move(before.known_to_server_);
        field_ = std::move(before.field_);
        is_selecting_ = before.is_selecting_;
        last_caret_ = before.last_caret_;
        blink_start_ = before.blink_start_;
        bar_ = before.bar_;
    }

private:
    bool is_multiline() const { return options_.editor.multiline; }

    /// Gives the text its box, which is narrower while it needs the scroll bar.
    void place() {
        const auto box = [this](bool has_bar) {
            const glm::vec2 margin = has_border_ ? glm::vec2(3, 1) : glm::vec2();
            const glm::vec2 bar(has_bar ? skin::scrollbar_width(form().screen()) : 0, 0);
            return paint::Rect{rect.min + margin, rect.max - margin - bar};
        };
        field_.place(box(bar_.can_scroll()), font_);
        if (!is_multiline())
            return;
        field_.place(box(field_.max_scroll() > 0), font_);
        const float view = box(false).height();
        bar_.fit(view + field_.max_scroll(), view, 3 * font_->line_height());
        bar_.place_within(rect);
        if (std::abs(field_.scroll() - bar_.shown_value()) > 1)
            bar_.set_value(field_.scroll());
    }

    template <typename Change>
    bool scroll_with_bar(Change change) {
        const double shown = bar_.shown_value();
        const bool result = change();
        if (shown != bar_.shown_value())
            field_.scroll_to(std::round(static_cast<float>(bar_.shown_value())));
        return result;
    }

    text::Field::Options options_;
    text::Field field_;
    std::shared_ptr<const text::Font> font_;
    paint::Color color_;
    bool has_border_;
    Scrollbar bar_;

    /// As the server gave it, and gets it back unless it is edited.
    std::string marked_;
    /// The same, as it is shown.
    std::string given_;
    std::string known_to_server_;
    bool is_selecting_ = false;
    /// With whether it had the focus.
    std::pair<std::size_t, bool> last_caret_;
    double blink_start_ = 0;
};

void add_text_box(Builder& builder, const paint::Rect& area, std::string_view name, const std::string& label,
                  const std::string& given, text::Field::Options options, const Style& style) {
    if (!options.password)
        options.alignment = {style.alignment("halign"), style.alignment("valign")};
    builder.add<TextBox>(name, area, style, options, given, style);
    const float line = builder.host().fonts().font()->line_height();
    if (!label.empty())
        add_caption(builder, {area.min - glm::vec2(0, line), {area.max.x, area.min.y}}, label, style);
}

/// Fields that have no position stand one below the other.
struct Stack {
    int rows = 0;
};
// In unscaled pixels.
constexpr float row_height = 60;
constexpr float first_row = 2 * row_height;

paint::Rect next_row(Builder& builder, float width) {
    const float scale = builder.form().screen().scale();
    const float top = first_row + row_height * static_cast<float>(builder.notes<Stack>().rows++);
    const float height = 2 * whole(builder.host().fonts().font()->line_height() * 0.875F);
    const glm::vec2 corner((builder.page().rect.width() - width * scale) / 2, top * scale);
    return paint::Rect::at(whole(corner), {whole(width * scale), height});
}

} // namespace

void read_field(Builder& builder, const Tag& tag) {
    const bool has_position = tag.size() >= 5;
    const bool is_area = has_position && tag.type == "textarea";
    const paint::Rect area = has_position ? builder.area(tag[0], tag[1], is_area ? Legacy::text_block : Legacy::field)
                                          : next_row(builder, 300);
    const std::size_t first = has_position ? 2 : 0;
    const std::string_view name = tag[first];
    const Style style = builder.style(is_area ? "textarea" : "field", name);
    std::string label = tag.text(first + 1);
    if (name.empty() && !is_area)
        return add_caption(builder, area, label, style);

    std::string given = builder.resolve(tag[first + 2]);
    if (name.empty() && given.empty())
        given.swap(label); // Old forms put a read-only text in the label.
    add_text_box(builder, area, name, label, given, {.editor = {.multiline = is_area}, .read_only = name.empty()},
                 style);
}

void read_password_field(Builder& builder, const Tag& tag) {
    add_text_box(builder, builder.area(tag[0], tag[1], Legacy::field), tag[2], tag.text(3), {}, {.password = true},
                 builder.style(tag.type, tag[2], "field"));
}

void finish_sizeless_form(Builder& builder) {
    const int rows = builder.notes<Stack>().rows;
    if (rows == 0)
        return;
    const Screen& screen = builder.form().screen();
    const glm::vec2 size(sizeless_form.x,
                         std::max(sizeless_form.y, first_row + row_height * static_cast<float>(rows + 1)));
    builder.page().rect =
        paint::Rect::at(whole((screen.size - sizeless_form * screen.scale()) / 2.0F), whole(size * screen.scale()));
    add_proceed_button(builder, next_row(builder, 140));
}

} // namespace welkin::formspec
