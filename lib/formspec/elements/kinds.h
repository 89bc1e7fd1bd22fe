#pragma once

#include "formspec/builder.h"

namespace welkin::formspec {

using Reader = void(Builder&, const Tag&);

/// One type of tag.
struct Kind {
    static constexpr std::size_t unlimited = ~std::size_t{0};

    std::string_view type;
    std::size_t min_arguments;
    std::size_t max_arguments;
    Reader* read;
};

/// Null if there is none.
const Kind* find_kind(std::string_view type);
/// Inventory lists, tables, hypertext and models.
std::span<const Kind> content_kinds();

// Each is in the file that it is named after.
Reader read_background, read_box, read_checkbox, read_dropdown, read_item_image, read_tabheader, read_tooltip;
Reader read_button, read_image_button, read_item_image_button;
Reader read_field, read_password_field;
Reader read_image, read_animated_image;
Reader read_label, read_vertical_label;
Reader read_scrollbar, read_scrollbar_options, read_scroll_container;

// After the last tag.
void connect_scroll_containers(Builder& builder);
void finish_sizeless_form(Builder& builder);

} // namespace welkin::formspec
