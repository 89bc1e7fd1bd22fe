#include "formspec/elements/content_kinds.h"
#include "formspec/hypertext/flow.h"
#include "formspec/scrollbar.h"
#include "formspec/skin.h"
#include "wire/format_error.h"

#include <fmt/core.h>

namespace welkin::formspec {
namespace {

/// In all of a form's hypertexts and hypertips.
constexpr std::size_t max_markup_bytes = 1 << 20;

struct MarkupBudget {
    std::size_t bytes = max_markup_bytes;
};

std::string markup_in(Builder& builder, std::string_view argument) {
    std::string markup = builder.host().translate(builder.resolve(argument));
    std::size_t& bytes_left = builder.notes<MarkupBudget>().bytes;
    if (markup.size() > bytes_left)
        throw wire::FormatError(fmt::format("it gives the form more than {} bytes of markup", max_markup_bytes));
    bytes_left -= markup.size();
    return markup;
}

class Hypertext : public Element {
public:
    Hypertext(Setup setup, std::string_view markup)
        : Element(std::move(setup), Role::surface), flow_(hypertext::read_markup(markup), host()),
          fingerprint_(std::hash<std::string_view>()(markup)), bar_(form()) {
        flow_.set_width(rect.width());
        if (flow_.height() > rect.height())
            flow_.set_width(rect.width() - skin::scrollbar_width(form().screen()));
        bar_.fit(flow_.height(), rect.height(), rect.height() / 10);
    }

    void paint(paint::List& list) override {
        const paint::Clip within(list, rect);
        if (const std::optional<paint::Color>& background = flow_.document().background)
            list.fill(rect, *background);
        flow_.paint(list, corner(), is_hovered() ? pointed_action() : nullptr);
        bar_.place_within(rect);
        if (bar_.can_scroll())
            bar_.paint(list);
    }

    void advance(double seconds) override { bar_.advance(seconds); }
    Cursor cursor() const override { return pointed_action() ? Cursor::hand : Cursor::arrow; }

    bool point(const Pointer& pointer) override {
        bar_.place_within(rect);
        if (bar_.can_scroll() && bar_.point(pointer))
            return true;
        clicked_ = pointer.is_left_press() ? pointed_action() : nullptr;
        if (!clicked_)
            return false;
        form().submit(this);
        if (clicked_->url)
            host().offer_url(*clicked_->url);
        return true;
    }

    std::optional<std::string> report(const Element* cause) override {
        return cause == this && clicked_ ? std::optional("action:" + clicked_->name) : std::nullopt;
    }

    void inherit(Element& earlier, Renewal) override {
        // Another text starts at its top, but one that is sent again stays where it is being read.
        const auto& before = static_cast<Hypertext&>(earlier);
        if (before.fingerprint_ == fingerprint_)
            bar_.inherit(before.bar_);
    }

private:
    glm::vec2 corner() const {
        const float spare = std::max(rect.height() - flow_.height(), 0.0F);
        const float down = spare * flow_.document().vertical_alignment - static_cast<float>(bar_.shown_value());
        return rect.min + glm::vec2(0, whole(down));
    }

    const hypertext::Action* pointed_action() const { return flow_.action_at(form().pointer() - corner()); }

    hypertext::Flow flow_;
    std::size_t fingerprint_;
    Scrollbar bar_;
    const hypertext::Action* clicked_ = nullptr;
};

class Hypertip : public Tip {
public:
    /// `place` is from the form's corner. Without one, the tip follows the pointer.
    Hypertip(std::string markup, float width, std::optional<glm::vec2> place, Style style, TipColors colors)
        : markup_(std::move(markup)), width_(width), place_(place), style_(std::move(style)), colors_(colors),
          picture_(style_.texture("bgimg")) {}

    void paint(paint::List& list, Form& form) override {
        if (!flow_)
            flow_.emplace(hypertext::read_markup(markup_, colors_.text), form.host()).set_width(width_);
        const glm::vec2 size(width_, flow_->height());
        const glm::vec2 wanted =
            place_ ? form.page().rect.min + *place_ : form.pointer() + form.page().grid.half_button;
        const glm::vec2 furthest = form.screen().size - size;
        const paint::Rect box = paint::Rect::at({std::min(wanted.x, furthest.x), std::min(wanted.y, furthest.y)}, size);

        list.fill(box, flow_->document().background.value_or(style_.color("bgcolor", colors_.background)));
        if (style_.flag("border", true))
            list.outline(box, paint::black);
        picture_.paint(list, form.host(), box, style_.insets("bgimg_middle"));
        const paint::Clip within(list, box);
        flow_->paint(list, box.min, nullptr);
    }

private:
    std::string markup_;
    float width_;
    std::optional<glm::vec2> place_;
    Style style_;
    TipColors colors_;
    Texture picture_;
    std::optional<hypertext::Flow> flow_;
};

} // namespace

void read_hypertext(Builder& builder, const Tag& tag) {
    builder.add<Hypertext>(tag[2], builder.area(tag[0], tag[1], Legacy::text_block), builder.style(tag.type, tag[2]),
                           markup_in(builder, tag[3]));
}

void read_hypertip(Builder& builder, const Tag& tag) {
    const bool is_for_area = tag[0].find(',') != std::string_view::npos;
    const std::size_t first = is_for_area ? 2 : 1;
    if (tag.size() < first + 4)
        throw wire::FormatError("it needs a place, a width, a name and its text");
    const auto place = tag[first].empty() ? std::nullopt : std::optional(builder.grid().corner(to_pair(tag[first])));
    const float width = whole(to_float(tag[first + 1]) * static_cast<float>(builder.host().fonts().default_size()));
    auto tip = std::make_shared<Hypertip>(markup_in(builder, tag[first + 3]), width, place,
                                          builder.style(tag.type, tag[first + 2]), builder.page().tip_colors);
    if (is_for_area)
        builder.add_area_tip(builder.area(tag[0], tag[1], Legacy::cells), std::move(tip));
    else
        builder.page().tips[std::string(tag[0])] = std::move(tip);
}

} // namespace welkin::formspec
