#include "formspec/elements/button.h"

#include "content/inventory_action.h"
#include "formspec/elements/clickable.h"
#include "formspec/elements/kinds.h"
#include "formspec/skin.h"
#include "wire/format_error.h"

namespace welkin::formspec {
namespace {

struct ButtonSpec {
    Styles styles;
    std::string label; ///< With its escapes.
    std::optional<std::string> field;
    Form::Closing closing = Form::Closing::no;
    std::string url;
    bool has_picture = false;
    content::ItemStack item;
};

class Button : public Clickable {
public:
    Button(Setup setup, ButtonSpec spec) : Clickable(std::move(setup), Role::button), spec_(std::move(spec)) {}

    void paint(paint::List& list) override {
        const unsigned states = (is_focused() ? Styles::focused : Styles::normal) |
                                (is_hovered() ? Styles::hovered : Styles::normal) |
                                (is_down() ? Styles::pressed : Styles::normal);
        if (states != look_.states)
            dress(states);
        const paint::Clip within(list, rect);
        if (look_.bevel)
            look_.bevel->paint(list, rect, is_down());
        look_.background.paint(list, host(), rect, look_.background_middle, look_.tint);

        const paint::Rect content{rect.min + look_.insets.min, rect.max + look_.insets.max};
        look_.picture.paint(list, host(), content, look_.picture_middle);
        if (!spec_.item.empty())
            host().paint_item(list, content, spec_.item);
        skin::paint_centered(list, look_.label, content, look_.text_color);
    }

    std::optional<std::string> report(const Element* cause) override {
        return cause == this ? spec_.field : std::nullopt;
    }

private:
    /// What the style comes to in one state.
    struct Look {
        std::optional<unsigned> states;
        std::optional<skin::Bevel> bevel;
        Texture background;
        paint::Rect background_middle;
        paint::Color tint = paint::white;
        Texture picture;
        paint::Rect picture_middle;
        paint::Rect insets;
        text::Layout label;
        paint::Color text_color = paint::white;
    };

    void dress(unsigned states) {
        const Style style = spec_.styles.in(states);
        look_ = {.states = states,
                 .background = style.texture("bgimg"),
                 .background_middle = style.insets("bgimg_middle"),
                 .picture = spec_.has_picture ? style.texture("fgimg") : Texture(),
                 .picture_middle = style.insets("fgimg_middle"),
                 .text_color = style.color("textcolor", paint::white)};

        look_.background.is_opaque = !style.flag("alpha", true);

        // Unless this very state has a colour of its own, the button shows it by its brightness.
        float brightness = is_down() ? 0.85F : is_hovered() ? 1.25F : 1;
        skin::Bevel bevel;
        if (style.has("bgcolor")) {
            brightness = spec_.styles.by_states[states].has("bgcolor") ? 1 : brightness;
            const paint::Color color = style.color("bgcolor", paint::white);
            bevel = bevel.tinted(color);
            look_.tint = skin::brightened(color, brightness);
        }
        if (style.flag("border", true))
            look_.bevel = bevel.brightened(brightness);

        const paint::Rect padding = style.insets("padding");
        const glm::vec2 offset = whole(style.pair("content_offset", glm::vec2(is_down() ? 1 : 0)));
        look_.insets = {padding.min + look_.background_middle.min + offset,
                        padding.max + look_.background_middle.max + offset};
        if (!spec_.label.empty())
            look_.label = text::Layout(style.font(host().fonts()), form().rich(spec_.label));
    }

    void click() override {
        if (!spec_.url.empty())
            host().offer_url(spec_.url);
        form().submit(this, spec_.closing);
    }

    ButtonSpec spec_;
    Look look_;
};

/// Looks the description up when it is first shown, as a guide has thousands of these.
class ItemTip : public Tip {
public:
    ItemTip(content::ItemStack item, TipColors colors) : item_(std::move(item)), colors_(colors) {}

    void paint(paint::List& list, Form& form) override {
        if (!text_)
            text_.emplace(std::string(content::description_of(item_, form.host().inventories().items())), colors_);
        text_->paint(list, form);
    }

private:
    content::ItemStack item_;
    TipColors colors_;
    std::optional<TextTip> text_;
};

Button& add_button(Builder& builder, const Tag& tag, std::string_view name, Legacy rule, ButtonSpec spec) {
    if (tag.type.ends_with("_exit"))
        spec.closing = Form::Closing::yes;
    if (!spec.field)
        spec.field = spec.label;
    const Style normal = spec.styles.by_states[Styles::normal];
    return builder.add<Button>(name, builder.area(tag[0], tag[1], rule), normal, std::move(spec));
}

} // namespace

void read_button(Builder& builder, const Tag& tag) {
    add_button(builder, tag, tag[2], Legacy::button,
               {.styles = builder.style_sheet().find(tag.type, tag[2], "button"),
                .label = tag.text(3),
                .field = builder.host().translate(tag.text(3)),
                .url = tag.type.starts_with("button_url") ? tag.text(4) : ""});
}

void read_image_button(Builder& builder, const Tag& tag) {
    if (tag.size() == 6)
        throw wire::FormatError("it has `noclip` without `drawborder`");
    ButtonSpec spec{
        .styles = builder.style_sheet().find("image_button", tag[3], {}), .label = tag.text(4), .has_picture = true};
    Style& normal = spec.styles.by_states[Styles::normal];
    if (!tag[2].empty())
        normal.set("fgimg", tag.text(2));
    if (!tag[7].empty())
        spec.styles.by_states[Styles::pressed].set("fgimg", tag.text(7));
    if (tag.size() > 6) {
        normal.set("noclip", tag.text(5));
        normal.set("border", tag.text(6));
    }
    add_button(builder, tag, tag[3], Legacy::spanning, std::move(spec));
}

void read_item_image_button(Builder& builder, const Tag& tag) {
    ButtonSpec spec{.styles = builder.style_sheet().find(tag.type, tag[3], "image_button"),
                    .label = tag.text(4),
                    .item = content::read_item_stack(tag.text(2))};
    auto tip = std::make_shared<ItemTip>(spec.item, builder.page().tip_colors);
    add_button(builder, tag, tag[3], Legacy::spanning, std::move(spec)).layer = Layer::item;
    builder.page().tips[std::string(tag[3])] = std::move(tip);
}

void add_proceed_button(Builder& builder, const paint::Rect& area) {
    builder.add<Button>({}, area, {}, ButtonSpec{.label = "Proceed", .closing = Form::Closing::if_allowed});
}

} // namespace welkin::formspec
