#include "formspec/elements/kinds.h"

#include "media/color_string.h"
#include "wire/format_error.h"

namespace welkin::formspec {
namespace {

void read_backdrop(Builder& builder, const Tag& tag) {
    Page& page = builder.page();
    if (tag.size() > 2 && builder.version() < 3)
        throw wire::FormatError("its third argument needs formspec version 3");
    page.behind_form.color = media::parse_color_string(tag[0]).value_or(page.behind_form.color);
    page.behind_window.color = media::parse_color_string(tag[2]).value_or(page.behind_window.color);
    if (tag.size() < 2 || (tag[1].empty() && builder.version() >= 3))
        return;
    page.behind_window.is_shown = tag[1] == "both" || is_yes(tag[1]);
    page.behind_form.is_shown = tag[1] != "neither" && !is_yes(tag[1]);
}

void read_container(Builder& builder, const Tag& tag) {
    const std::vector<std::string_view> parts = split(tag.body, ',');
    if (parts.size() < 2)
        throw wire::FormatError("its position is not two numbers");
    builder.open_container({to_float(parts[0]), to_float(parts[1])}, nullptr);
}

void read_container_end(Builder& builder, const Tag& tag) {
    builder.close_container(tag.type == "scroll_container_end");
}

void read_style(Builder& builder, const Tag& tag) {
    builder.style_sheet().add(tag);
}

void read_focus(Builder& builder, const Tag& tag) {
    builder.page().focus = {std::string(tag[0]), is_yes(tag[1])};
}

void read_close_on_enter(Builder& builder, const Tag& tag) {
    builder.page().closes_on_enter[std::string(tag[0])] = is_yes(tag[1]);
}

constexpr std::size_t any = Kind::unlimited;
constexpr Kind kinds[] = {
    {"allow_close", 1, any, [](Builder& builder, const Tag& tag) { builder.page().may_close = is_yes(tag.body); }},
    {"animated_image", 6, 8, read_animated_image},
    {"background", 3, 5, read_background},
    {"background9", 3, 5, read_background},
    {"bgcolor", 1, 3, read_backdrop},
    {"box", 3, 3, read_box},
    {"button", 4, 4, read_button},
    {"button_exit", 4, 4, read_button},
    {"button_url", 5, 5, read_button},
    {"button_url_exit", 5, 5, read_button},
    {"checkbox", 3, 4, read_checkbox},
    {"container", 1, any, read_container},
    {"container_end", 1, any, read_container_end},
    {"dropdown", 5, 6, read_dropdown},
    {"field", 3, 5, read_field},
    {"field_close_on_enter", 2, 2, read_close_on_enter},
    {"field_enter_after_edit", 2, 2, [](Builder&, const Tag&) {}}, // It is for Android's keyboard.
    {"formspec_version", 1, 1, [](Builder& builder, const Tag& tag) { builder.set_version(to_int(tag.body)); }},
    {"image", 2, 4, read_image},
    {"image_button", 5, 8, read_image_button},
    {"image_button_exit", 5, 8, read_image_button},
    {"item_image", 3, 3, read_item_image},
    {"item_image_button", 5, 5, read_item_image_button},
    {"label", 2, 3, read_label},
    {"pwdfield", 4, 4, read_password_field},
    {"real_coordinates", 1, any, [](Builder& builder, const Tag& tag) { builder.grid().is_real = is_yes(tag.body); }},
    {"scroll_container", 4, 6, read_scroll_container},
    {"scroll_container_end", 1, any, read_container_end},
    {"scrollbar", 5, 5, read_scrollbar},
    {"scrollbaroptions", 1, any, read_scrollbar_options},
    {"set_focus", 1, 2, read_focus},
    {"style", 2, any, read_style},
    {"style_type", 2, any, read_style},
    {"tabheader", 4, 7, read_tabheader},
    {"textarea", 3, 5, read_field},
    {"tooltip", 2, 5, read_tooltip},
    {"vertlabel", 2, 2, read_vertical_label},
};

} // namespace

const Kind* find_kind(std::string_view type) {
    for (const std::span<const Kind> group : {std::span<const Kind>(kinds), content_kinds()})
        for (const Kind& kind : group)
            if (kind.type == type)
                return &kind;
    return nullptr;
}

} // namespace welkin::formspec
